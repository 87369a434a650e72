#include "frontend/workbench/document/stray_values.h"

#include <algorithm>

#include "import/yaml/yaml.h"

namespace shadekiln::workbench {
namespace {

using import::Value;
using import::YamlPath;

bool liesAt(const Value& value, const Diagnostic& message) {
    if (value.location().file == nullptr) return false;
    const LinePosition position = linePosition(value.location());
    return position.line == message.line && position.column == message.column;
}

bool holdsPlaceOf(const Value& value, const Diagnostic& message) {
    const auto inItem = [&](const Value& item) { return holdsPlaceOf(item, message); };
    return liesAt(value, message) || std::ranges::any_of(value.items(), inItem) ||
           std::ranges::any_of(value.entries(), inItem, &import::Entry::value);
}

std::optional<YamlPath> findBlamed(const Value& value, const YamlPath& path,
                                   const Diagnostic& message) {
    const auto isUnder = [&](const char* key) {
        return !path.steps.empty() && path.steps.back() == YamlPath::Step(key);
    };
    const bool holdsValues = isUnder("properties") || isUnder("fields");
    const bool isOfAnotherType = message.code == MessageCode("wrong-type");
    for (const auto& [key, inner] : value.entries()) {
        YamlPath place = path / std::string(key.text());
        if (holdsValues && (isOfAnotherType ? holdsPlaceOf(inner, message) : liesAt(key, message)))
            return place;
        if (auto found = holdsValues ? std::nullopt : findBlamed(inner, place, message))
            return found;
    }
    for (size_t i = 0; i < value.items().size(); ++i) {
        if (auto found = findBlamed(value.items()[i], path / i, message)) return found;
    }
    return std::nullopt;
}

}  // namespace

StrayValues::StrayValues(std::string file, std::string text)
    : source_{std::move(file), std::move(text)} {}

std::optional<YamlPath> StrayValues::blamedBy(const Diagnostic& message) const {
    const bool mayBeStray =
        message.code == MessageCode("unknown-name") || message.code == MessageCode("wrong-type");
    if (message.severity != Severity::Error || !mayBeStray || message.file != source_.path)
        return std::nullopt;
    import::ValueStore store;
    const Result<Value> root = import::parseYaml(SourceRange::whole(source_), store);
    return root ? findBlamed(*root, {}, message) : std::nullopt;
}

Diagnostic asStrayWarning(Diagnostic error) {
    error.severity = Severity::Warning;
    error.message = "this value has no effect, and a save drops it: " + error.message;
    return error;
}

}  // namespace shadekiln::workbench
