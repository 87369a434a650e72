#include "frontend/workbench/files/messages.h"

namespace shadekiln::workbench {

Json describeMessage(const Diagnostic& message, const Folder& folder) {
    std::string_view severity = message.severity == Severity::Error ? "error" : "warning";
    if (message.severity == Severity::Note) severity = "note";
    const std::string text =
        (message.severity == Severity::Rejection ? "it is drawn, but Unity would not compile this: "
                                                 : "") +
        message.message;
    Json json{{"severity", severity},
              {"code", message.code.name()},
              {"text", text},
              {"isOmission", message.severity == Severity::Omission}};
    if (message.file.empty()) return json;
    if (message.origin != SourceFile::Origin::User || !folder.mayReveal(message.file)) {
        json["text"] = fmt::format("{}: {}", Path(message.file).filename().string(), text);
        return json;
    }
    json["file"] = folder.nameOf(message.file);
    if (message.line > 0) json.update({{"line", message.line}, {"column", message.column}});
    return json;
}

}  // namespace shadekiln::workbench
