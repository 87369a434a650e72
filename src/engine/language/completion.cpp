#include <algorithm>
#include <set>

#include "compiler/shaderlab/library_index.h"
#include "engine/language/analysis.h"
#include "engine/language/candidates.h"
#include "engine/language/queries.h"
#include "engine/language/scene_help.h"
#include "engine/language/script_help.h"

namespace shadekiln::language {
namespace {

int rankOf(const Symbol& symbol) {
    if (symbol.kind == SymbolKind::Local || symbol.kind == SymbolKind::Member) return 0;
    if (Location{symbol.where.file}.isInUserFile()) return 1;
    if (symbol.kind == SymbolKind::Value) return 4;
    return symbol.where.file ? 3 : 2;
}

/// Of several with one name, the first stays.
std::vector<Suggestion> suggest(const std::vector<Symbol>& symbols) {
    std::vector<Suggestion> suggestions;
    std::set<std::string_view> seen{"", kCursorName};
    for (const Symbol& symbol : symbols) {
        const bool isHidden = symbol.where.file != nullptr &&
                              !Location{symbol.where.file}.isInUserFile() &&
                              shaderlab::isOurOwn(symbol.name);
        if (isHidden || !seen.insert(symbol.name).second) continue;
        suggestions.push_back({symbol.kind, symbol.name, symbol.declaration,
                               documentationOf(symbol), rankOf(symbol)});
    }
    return suggestions;
}

/// The text that is being typed, which in a string or a version has more than letters.
SourceRange typedBefore(Location where, bool isInCode) {
    const std::string_view line = lineBefore(where);
    SourceRange typed{where.file, wordAround(where).begin, where.offset};
    const auto startAfter = [&](std::string_view separators) {
        typed.begin = where.offset - line.size() + line.find_last_of(separators) + 1;
    };
    if (isInCode && includeNameStart(line) != std::string_view::npos) {
        startAfter("\"</\\");
    } else if (isInCode && line.find("#pragma target ") != std::string_view::npos) {
        startAfter(" \t");
    } else if (!isInCode && std::ranges::count(line, '"') % 2 == 1) {
        startAfter("\"");
    }
    return typed;
}

/// Unlike a division, or the quote that closes a string.
bool invitesList(std::string_view line, bool isInCode) {
    if (isInCode) return line.ends_with('.') || line.ends_with('#');
    return line.ends_with('[') || std::ranges::count(line, '"') % 2 == 1;
}

Completion completeScriptOrScene(const Workspace& workspace, Codebase& codebase, Location where,
                                 bool isUnasked) {
    const SourceRange typed{where.file, wordAround(where).begin, where.offset};
    const bool isScript = languageOf(where.file->path) == Language::CSharp;
    Completion completion{codebase.placeOf(typed).range};
    if (isUnasked && !(isScript && lineBefore(where).ends_with('.'))) return completion;
    completion.suggestions =
        isScript ? suggest(ScriptHelp(workspace.host().files, where).candidates(typed.begin))
                 : suggest(candidatesInScene({where.file, typed.begin}));
    return completion;
}

}  // namespace

Completion complete(const Workspace& workspace, const Cursor& cursor, bool isUnasked) {
    Codebase written(workspace, cursor.file);
    const Location where = written.locate(cursor.file, cursor.position);
    if (!where.isInUserFile()) return {};
    if (!holdsHlsl(cursor.file)) return completeScriptOrScene(workspace, written, where, isUnasked);
    const ShaderFile* shader = written.shaderOf(*where.file);
    const bool isInCode = shader == nullptr || shader->blockAt(where.offset) != nullptr;
    const SourceRange typed = typedBefore(where, isInCode);
    Completion completion{written.placeOf(typed).range};

    const std::string_view line = lineBefore({where.file, typed.begin});
    if (const size_t name = includeNameStart(line); isInCode && name != std::string_view::npos) {
        if (line.find_first_of("\">", name) == std::string_view::npos)
            completion.suggestions =
                suggest(candidatesToInclude(written, cursor.file, line.substr(name)));
        return completion;
    }

    if (isUnasked && !invitesList(lineBefore(where), isInCode)) return completion;

    std::string text = where.file->text;
    text.replace(typed.begin, wordAround(where).end - typed.begin, kCursorName);
    Workspace marked = workspace;
    marked.setText(cursor.file, std::move(text));
    Codebase codebase(marked, cursor.file);
    const Location mark{codebase.load(cursor.file), typed.begin};
    if (!mark.file) return completion;
    completion.suggestions =
        suggest(codebase.lexedAt(mark) ? candidatesInCode(codebase, mark)
                                       : candidatesInShaderLab(codebase, mark));
    return completion;
}

}  // namespace shadekiln::language
