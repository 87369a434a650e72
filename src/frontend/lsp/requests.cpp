#include "frontend/lsp/requests.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "library/library.h"

namespace shadekiln::lsp {
namespace {

/// Null where the client has left it out.
const Json& optionalPart(const Json& whole, const char* pointer) {
    static const Json kAbsent;
    const Json::json_pointer path(pointer);
    return whole.contains(path) ? whole.at(path) : kAbsent;
}

bool listHas(const Json& list, std::string_view word) {
    return list.is_array() &&
           std::ranges::any_of(list, [&](const Json& each) { return each == word; });
}

std::string_view nameOfLanguage(const Path& file) {
    if (language::holdsHlsl(file)) return "hlsl";
    return language::languageOf(file) == language::Language::CSharp ? "csharp" : "yaml";
}

/// Has no answer in a script or a scene file.
template <Handler kAnswer>
Result<Json> inShaders(const Request& request) {
    return language::holdsHlsl(request.file()) ? kAnswer(request) : Json();
}

Json locationOf(const Request& request, const language::Place& place) {
    return {{"uri", request.uris.uriOf(place.file)}, {"range", toJson(place.range)}};
}

Result<Json> answerCompletion(const Request& request) {
    const bool isUnasked = optionalPart(request.params, "/context/triggerCharacter").is_string();
    return toJson(language::complete(request.workspace, request.cursor(), isUnasked));
}

Result<Json> answerSignatureHelp(const Request& request) {
    const auto help = language::helpWithCall(request.workspace, request.cursor());
    return help ? toJson(*help) : Json();
}

Result<Json> answerHover(const Request& request) {
    const language::Cursor cursor = request.cursor();
    const bool isMarkdown = request.client.showsMarkdown;
    std::vector<std::string> parts;
    const auto addCode = [&](std::string_view language, const std::string& code) {
        if (!code.empty()) parts.push_back(isMarkdown ? codeBlock(language, code) : code);
    };
    Json hover;
    if (const auto found = language::hover(request.workspace, cursor)) {
        hover["range"] = toJson(found->range);
        addCode(nameOfLanguage(cursor.file), found->declaration);
        const std::string& text = found->documentation;
        if (!text.empty()) parts.push_back(isMarkdown ? escapedMarkdown(text) : text);
    }
    const auto problems = request.problems.problemsIn(request.workspace, cursor.file,
                                                      {cursor.position, cursor.position});
    if (!problems.empty()) {
        static const check::Explanations kExplanations;
        // The workbench can change its language while it runs.
        const Json& locale = optionalPart(request.params, "/locale");
        const auto spoken = locale.is_string() ? check::languageOf(locale.get<std::string>())
                                               : request.client.language;
        addCode("text", std::string(trim(kExplanations.explain(problems.front().code, spoken))));
    }
    if (parts.empty()) return Json();
    hover["contents"] = {{"kind", isMarkdown ? "markdown" : "plaintext"},
                         {"value", join(parts, "\n\n")}};
    return hover;
}

Result<Json> answerDefinition(const Request& request) {
    const auto place = language::findDefinition(request.workspace, request.cursor());
    return place ? locationOf(request, *place) : Json();
}

Result<Json> answerReferences(const Request& request) {
    const bool wantsDeclarations =
        optionalPart(request.params, "/context/includeDeclaration") != false;
    Json locations = Json::array();
    for (const auto& [place, isDeclaration] :
         language::findReferences(request.workspace, request.cursor())) {
        if (wantsDeclarations || !isDeclaration) locations.push_back(locationOf(request, place));
    }
    return locations;
}

Result<Json> answerPrepareRename(const Request& request) {
    const auto range = language::prepareRename(request.workspace, request.cursor());
    if (!range) return range.error();
    return toJson(*range);
}

Result<Json> answerRename(const Request& request) {
    const auto edits = language::rename(request.workspace, request.cursor(),
                                        request.params.at("newName").get<std::string>());
    if (!edits) return edits.error();
    Json changes = Json::object();
    for (const auto& [place, text] : *edits)
        changes[request.uris.uriOf(place.file)].push_back(textEdit(place.range, text));
    return Json{{"changes", std::move(changes)}};
}

Result<Json> answerOutline(const Request& request) {
    return toJson(language::outline(request.workspace, request.file()));
}

Result<Json> answerCodeActions(const Request& request) {
    const Path file = request.file();
    const language::Range range = readRange(request.params.at("range"));
    // A fix is on offer anywhere in its line, since the cursor is seldom on the fault.
    const language::Range lines{{range.start.line, 0}, {range.end.line, UINT32_MAX}};
    Json actions = Json::array();
    for (const auto& problem : request.problems.problemsIn(request.workspace, file, lines)) {
        if (!problem.fix) continue;
        Json& action = actions.emplace_back(Json{{"title", problem.fix->title},
                                                 {"kind", "quickfix"},
                                                 {"isPreferred", true},
                                                 {"diagnostics", Json::array({toJson(problem)})}});
        action["edit"]["changes"][request.uris.uriOf(file)].push_back(
            textEdit(problem.fix->range, problem.fix->text));
    }
    return actions;
}

Result<Json> answerInactiveCode(const Request& request) {
    Json ranges = Json::array();
    for (const auto range : language::findInactiveCode(request.workspace, request.file()))
        ranges.push_back(toJson(range));
    return ranges;
}

/// Each inactive line is a comment, which is the nearest that the protocol has to dimming.
Result<Json> answerSemanticTokens(const Request& request) {
    const Path file = request.file();
    std::vector<uint32_t> numbers;
    const auto buffer = request.workspace.buffers().find(file);
    if (buffer == request.workspace.buffers().end()) return Json();
    const language::LineIndex lines(*buffer->second.text, request.workspace.encoding());
    uint32_t previous = 0;
    for (const auto [start, end] : language::findInactiveCode(request.workspace, file)) {
        for (uint32_t line = start.line; line <= end.line; ++line) {
            const uint32_t length = lines.endOf(line).character;
            if (length > 0)
                numbers.insert(numbers.end(),
                               {line - std::exchange(previous, line), 0, length, 0, 0});
        }
    }
    return Json{{"data", numbers}};
}

Result<Json> answerLibraryText(const Request& request) {
    const library::File* file = library::find(request.file().string());
    if (!file) return makeError("missing-file", "the library has no such file");
    return Json(file->text);
}

constexpr auto kHandlers = std::to_array<std::pair<std::string_view, Handler>>({
    {"textDocument/completion", answerCompletion},
    {"textDocument/signatureHelp", answerSignatureHelp},
    {"textDocument/hover", answerHover},
    {"textDocument/definition", answerDefinition},
    {"textDocument/references", inShaders<answerReferences>},
    {"textDocument/prepareRename", inShaders<answerPrepareRename>},
    {"textDocument/rename", inShaders<answerRename>},
    {"textDocument/documentSymbol", inShaders<answerOutline>},
    {"textDocument/codeAction", answerCodeActions},
    {"textDocument/semanticTokens/full", inShaders<answerSemanticTokens>},
    {"shadekiln/inactiveCode", inShaders<answerInactiveCode>},
    {"shadekiln/libraryText", answerLibraryText},
});

}  // namespace

ClientTraits readTraits(const Json& initializeParams) {
    const auto part = [&](const char* pointer) -> const Json& {
        return optionalPart(initializeParams, pointer);
    };
    const Json& locale = part("/locale");
    const bool offersUtf8 = listHas(part("/capabilities/general/positionEncodings"), "utf-8");
    return {offersUtf8 ? language::Encoding::Utf8 : language::Encoding::Utf16,
            locale.is_string() ? check::languageOf(locale.get<std::string>())
                               : check::languageOfLocale(),
            listHas(part("/capabilities/textDocument/hover/contentFormat"), "markdown"),
            part("/capabilities/workspace/didChangeWatchedFiles/dynamicRegistration") == true,
            part("/initializationOptions/shadekilnRequests") == true};
}

Json capabilitiesFor(const ClientTraits& client) {
    Json capabilities = Json::parse(R"({
        "textDocumentSync": {"openClose": true, "change": 2, "save": true},
        "completionProvider": {"triggerCharacters": [".", "#", "\"", "/", "["]},
        "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": {"prepareProvider": true},
        "documentSymbolProvider": true,
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
        "semanticTokensProvider": {"legend": {"tokenTypes": ["comment"], "tokenModifiers": []},
                                   "full": true}})");
    if (client.isOurOwn) capabilities.erase("semanticTokensProvider");
    capabilities["positionEncoding"] =
        client.encoding == language::Encoding::Utf8 ? "utf-8" : "utf-16";
    return capabilities;
}

Handler findHandler(std::string_view method) {
    for (const auto& [name, handler] : kHandlers) {
        if (name == method) return handler;
    }
    return nullptr;
}

}  // namespace shadekiln::lsp
