#include "frontend/workbench/calls/tool_calls.h"

#include "frontend/workbench/files/messages.h"
#include "script/editor/tool_form.h"

namespace shadekiln::workbench {
namespace {

using script::editor::ToolControl;

std::string_view toolKindOf(scene::ReferenceKind kind) {
    using enum scene::ReferenceKind;
    switch (kind) {
        case Material: return "material";
        case Texture: return "texture";
        case Cube: return "cube";
        case Shader: return "shader";
        case Mesh: return "mesh";
        case Text: return "unsupported";
        case Any:
        case Part: break;
    }
    return "node";
}

Json describeToolField(const script::FieldForm& field) {
    using enum script::FieldForm::Kind;
    Json numbers = Json::array();
    for (const double number : field.numbers)
        numbers.push_back(plainNumber(static_cast<float>(number)));
    switch (field.kind) {
        case Switch: return {{"kind", "switch"}, {"value", field.numbers.at(0) != 0}};
        case Integer: return {{"kind", "whole"}, {"value", field.numbers.at(0)}};
        case Number: return {{"kind", "number"}, {"value", numbers.at(0)}};
        case Text: return {{"kind", "text"}, {"value", field.text}};
        case Enum: return {{"kind", "choice"}, {"value", field.text}, {"options", field.options}};
        case Color: return {{"kind", "color"}, {"value", numbers}};
        case Vector: return {{"kind", "vector"}, {"value", numbers}};
        case Reference: return {{"kind", toolKindOf(field.refersTo)}, {"value", ""}};
        case Layers:
        case List:
        case Record: break;
    }
    return {{"kind", "unsupported"}, {"value", ""}};
}

Json describeToolControl(const ToolControl& control) {
    Json json = control.kind == ToolControl::Kind::Field
                    ? describeToolField(control.field)
                    : Json{{"kind", control.kind == ToolControl::Kind::Label ? "label" : "button"}};
    json.update({{"label", control.label}, {"isEnabled", control.isEnabled}});
    if (control.field.range) json["range"] = listOf(*control.field.range);
    return json;
}

/// JSON is YAML too, so a value needs no other spelling.
Result<script::editor::ToolRequest> toolRequestIn(const Call& call, const Folder& folder) {
    const Result<Path> script = folder.toRead(call.text("path"));
    if (!script) return script.error();
    script::editor::ToolRequest request{*script};
    for (const auto& [label, value] : call["values"].items())
        request.fields.push_back({label, value.dump()});
    for (const auto& [label, name] : call["files"].items()) {
        const Result<Path> file = folder.toRead(name.get<std::string>());
        if (!file) return file.error();
        request.fields.push_back({label, Json(file->string()).dump()});
    }
    for (const char* click : {"menuItem", "button"}) {
        if (call.params.contains(click)) request.clicks.push_back(call.text(click));
    }
    return request;
}

/// On a load of its own, so that what it does to the scene is forgotten. Gives the tool's
/// `messages`, and in `replaced` what the files that it wrote held before.
Result<Json> runToolAside(Document& document, const Call& call, script::editor::ToolForm* form,
                          Drafts::Contents& replaced) {
    Folder& folder = document.folder();
    Result<script::editor::ToolRequest> request = toolRequestIn(call, folder);
    if (!request) return request.error();
    request->form = form;
    if (document.source().input.empty())
        return makeError("no-inputs", "a tool works on a scene, so open or make one first");
    const Result<std::unique_ptr<LoadedInput>> input = document.loadAside();
    if (!input) return input.error();

    Diagnostics& diagnostics = (*input)->diagnostics();
    const size_t earlier = diagnostics.all().size();
    replaced =
        folder.drafts().record([&] { diagnostics.check((*input)->session().runTool(*request)); });
    Json messages = Json::array();
    for (const Diagnostic& message : std::span(diagnostics.all()).subspan(earlier)) {
        // These name the files that were written, and the command's options.
        if (message.severity != Severity::Note || message.code != "tool")
            messages.push_back(describeMessage(message, folder));
    }
    return Json{{"messages", std::move(messages)}};
}

Result<Json> describeTool(Document& document, const Call& call) {
    script::editor::ToolForm form;
    Drafts::Contents replaced;
    Result<Json> result = runToolAside(document, call, &form, replaced);
    document.folder().drafts().exchange(replaced);
    if (!result) return result;
    Json controls = Json::array();
    for (const ToolControl& control : form.controls)
        controls.push_back(describeToolControl(control));
    result->update({{"menuItems", form.menuItems}, {"controls", std::move(controls)}});
    return result;
}

Result<Json> runToolAsEdit(Document& document, const Call& call) {
    Drafts& drafts = document.folder().drafts();
    Drafts::Contents replaced;
    Result<Json> result = runToolAside(document, call, nullptr, replaced);
    if (!result) return result;
    Json& paths = (*result)["paths"] = Json::array();
    for (const auto& [path, before] : replaced) paths.push_back(document.folder().nameOf(path));
    if (replaced.empty()) return result;
    // The files are written once more as an edit, which can be undone.
    const Drafts::Contents written = drafts.exchange(replaced);
    const Status kept = document.edit([&]() -> Status {
        for (const auto& [path, bytes] : written) {
            if (Status status = document.folder().files().write(path, *bytes); !status)
                return status;
        }
        return {};
    });
    return kept ? result : kept.error();
}

}  // namespace

void addToolCalls(Calls& calls, Document& document) {
    calls.add("describeTool", [&document](Call& call) { return describeTool(document, call); });
    calls.add("runTool", [&document](Call& call) { return runToolAsEdit(document, call); });
}

}  // namespace shadekiln::workbench
