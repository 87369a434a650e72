#include "engine/language/meaning.h"
#include "engine/language/queries.h"
#include "engine/language/scene_help.h"
#include "engine/language/script_help.h"

namespace shadekiln::language {
namespace {

std::optional<Hover> hoverInScript(const Workspace& workspace, Codebase& codebase,
                                   SourceRange word) {
    constexpr size_t kMostOverloads = 8;
    ScriptHelp help(workspace.host().files, {word.file, word.begin});
    const std::vector<Symbol> symbols = help.meaningAt(word.begin);
    if (symbols.empty()) return std::nullopt;
    Hover result{codebase.placeOf(word).range, symbols.front().declaration,
                 documentationOf(symbols.front())};
    for (size_t i = 1; i < std::min(symbols.size(), kMostOverloads); ++i)
        result.declaration += '\n' + symbols[i].declaration;
    return result;
}

std::optional<Hover> hoverInScene(Codebase& codebase, SourceRange word) {
    const std::optional<Symbol> key = meaningInScene(word);
    if (!key) return std::nullopt;
    return Hover{codebase.placeOf(word).range, key->declaration, key->description};
}

std::optional<Place> definitionInScript(const Workspace& workspace, Codebase& codebase,
                                        Location where) {
    ScriptHelp help(workspace.host().files, where);
    const std::vector<Symbol> symbols = help.meaningAt(wordAround(where).begin);
    if (symbols.empty() || !symbols.front().where.file) return std::nullopt;
    return codebase.placeOf(symbols.front().where);
}

}  // namespace

std::optional<Hover> hover(const Workspace& workspace, const Cursor& cursor) {
    Codebase codebase(workspace, cursor.file);
    const Location where = codebase.locate(cursor.file, cursor.position);
    if (!where.file) return std::nullopt;
    if (languageOf(cursor.file) == Language::CSharp)
        return hoverInScript(workspace, codebase, wordAround(where));
    if (languageOf(cursor.file) == Language::Scene)
        return hoverInScene(codebase, wordAround(where));
    const std::optional<Mention> mention = meaningAt(codebase, where);
    if (!mention) return std::nullopt;
    const Symbol& symbol = mention->symbols.front();
    Hover result{codebase.placeOf(mention->written).range, symbol.declaration,
                 documentationOf(symbol)};
    if (const std::optional<Symbol> property = propertyBehind(codebase, *where.file, symbol)) {
        result.declaration += '\n' + property->declaration;
        if (result.documentation.empty()) result.documentation = documentationOf(*property);
    }
    return result;
}

std::optional<Place> findDefinition(const Workspace& workspace, const Cursor& cursor) {
    Codebase codebase(workspace, cursor.file);
    const Location where = codebase.locate(cursor.file, cursor.position);
    if (!where.file || languageOf(cursor.file) == Language::Scene) return std::nullopt;
    if (languageOf(cursor.file) == Language::CSharp)
        return definitionInScript(workspace, codebase, where);
    const std::optional<Mention> mention = meaningAt(codebase, where);
    if (!mention) return std::nullopt;
    Symbol symbol = mention->symbols.front();
    if (mention->isDeclaration)
        symbol = propertyBehind(codebase, *where.file, symbol).value_or(symbol);
    if (!symbol.where.file || symbol.where.file->origin == SourceFile::Origin::Generated)
        return std::nullopt;
    return codebase.placeOf(symbol.where);
}

}  // namespace shadekiln::language
