#include "base/source.h"

#include <algorithm>
#include <mutex>

#include "base/text.h"

namespace shadekiln {
namespace {

constexpr size_t kBytesPerLandmark = 512;

std::string_view lineFrom(std::string_view text, size_t start) {
    const std::string_view rest = text.substr(start);
    return {rest.begin(),
            std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; })};
}

/// The position of the byte `to`, given that of the byte `from`.
LinePosition advance(LinePosition position, std::string_view text, size_t from, size_t to) {
    size_t lineStart = 0;
    for (size_t i = from; i < to; ++i) {
        if (text[i] != '\n' && text[i] != '\r') {
            position.column += startsCharacter(text[i]) ? 1 : 0;
            continue;
        }
        if (text.substr(i, 2) != "\r\n") ++position.line;
        position.column = 1;
        lineStart = i + 1;
    }
    if (lineStart > 0) position.lineText = lineFrom(text, lineStart);
    return position;
}

LinePosition landmarkOf(const SourceFile& file, size_t index) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::vector<LinePosition>& landmarks = file.landmarks;
    if (landmarks.empty()) landmarks.push_back({1, 1, lineFrom(file.text, 0)});
    while (landmarks.size() <= index) {
        const size_t offset = landmarks.size() * kBytesPerLandmark;
        landmarks.push_back(
            advance(landmarks.back(), file.text, offset - kBytesPerLandmark, offset));
    }
    return landmarks[index];
}

}  // namespace

LinePosition linePosition(Location location) {
    const std::string_view text = location.file->text;
    const size_t offset = std::min<size_t>(location.offset, text.size());
    const size_t index = offset / kBytesPerLandmark;
    return advance(landmarkOf(*location.file, index), text, index * kBytesPerLandmark, offset);
}

}  // namespace shadekiln
