#include "engine/language/calls.h"

#include "base/text.h"
#include "compiler/hlsl/syntax/words.h"
#include "compiler/hlsl/types/type.h"
#include "engine/language/meaning.h"
#include "engine/language/queries.h"
#include "engine/language/script_help.h"

namespace shadekiln::language {
namespace {

Signature signatureOf(const Symbol& symbol) {
    Signature signature{symbol.declaration, {}, documentationOf(symbol)};
    size_t end = symbol.declaration.find('(');
    for (const std::string& parameter : symbol.parameters) {
        const size_t begin = symbol.declaration.find(parameter, end);
        end = begin + parameter.size();
        signature.parameters.emplace_back(begin, end);
    }
    return signature;
}

std::optional<CallHelp> helpFor(std::span<const Symbol> forms, size_t argument) {
    if (forms.empty()) return std::nullopt;
    const auto fitting = std::ranges::find_if(
        forms, [&](const Symbol& form) { return form.parameters.size() > argument; });
    CallHelp help{.active = fitting == forms.end() ? 0U : size_t(fitting - forms.begin()),
                  .argument = argument};
    for (const Symbol& form : forms) help.signatures.push_back(signatureOf(form));
    return help;
}

}  // namespace

std::vector<OpenCall> callsAround(const preprocess::LexedFile& code, uint32_t offset) {
    std::vector<OpenCall> calls;
    size_t depth = 0;
    size_t commas = 0;
    for (size_t i = tokenFrom(code.tokens, offset); i-- > 1;) {
        const preprocess::Lexeme& token = code.tokens[i];
        if (isAmong(token.text, "; { }")) break;
        if (token.is(",") && depth == 0) ++commas;
        if (token.is(")") || token.is("]")) ++depth;
        if (!token.is("(") && !token.is("[")) continue;
        if (depth > 0) {
            --depth;
            continue;
        }
        const preprocess::Lexeme& name = code.tokens[i - 1];
        if (token.is("(") && name.isIdentifier() && !hlsl::syntax::isStructuralWord(name.text))
            calls.push_back({name.location, commas});
        commas = 0;
    }
    return calls;
}

Approach keeping(std::span<const OpenCall> calls) {
    Approach approach;
    for (const OpenCall& call : calls) approach.keptCalls.push_back(call.name.offset);
    return approach;
}

std::optional<CallHelp> helpWithCall(const Workspace& workspace, const Cursor& cursor) {
    Codebase codebase(workspace, cursor.file);
    const Location where = codebase.locate(cursor.file, cursor.position);
    if (!where.file || languageOf(cursor.file) == Language::Scene) return std::nullopt;
    if (languageOf(cursor.file) == Language::CSharp) {
        ScriptHelp help(workspace.host().files, where);
        const ScriptHelp::Call call = help.callAround(where.offset);
        return helpFor(call.overloads, call.argument);
    }
    const preprocess::LexedFile* code = codebase.lexedAt(where);
    if (!code) return std::nullopt;
    const std::vector<OpenCall> calls = callsAround(*code, where.offset);
    if (calls.empty()) return std::nullopt;

    const Expansion expansion = expandAround(codebase, where, keeping(calls));
    // A constructor such as float4 has no signature, so the call around it gets the help.
    for (const OpenCall& call : calls) {
        const SourceRange name = wordAround(call.name);
        if (hlsl::isBuiltInTypeName(name.text())) continue;
        const std::optional<Mention> mention = meaningIn(analyze(expansion, name.text()), name);
        if (!mention || mention->isDeclaration) break;
        const std::vector<Symbol>& forms = mention->symbols;
        if (forms[0].kind != SymbolKind::Function && forms[0].parameters.empty()) break;
        return helpFor(forms, call.argument);
    }
    return std::nullopt;
}

}  // namespace shadekiln::language
