#include "debug/lines.h"

namespace shadekiln::debug {

const std::shared_ptr<const SourceLine>& Lines::at(Location location) {
    std::map<uint32_t, Known>& known = files_[location.file];
    const auto next = known.lower_bound(location.offset);
    if (next != known.end() && next->second.begin <= location.offset) return next->second.line;

    const LinePosition position = linePosition(location);
    const auto begin = static_cast<uint32_t>(position.lineText.data() - location.file->text.data());
    Known& added = known[begin + position.lineText.size()];
    added = {begin, std::make_shared<const SourceLine>(SourceLine{
                        location.file->path, position.line, std::string(position.lineText)})};
    return added.line;
}

}  // namespace shadekiln::debug
