#include "compiler/preprocess/macros.h"

#include <algorithm>

namespace shadekiln::preprocess {
namespace {

constexpr size_t kMaxParameters = 256;

bool isParameterList(std::span<const Lexeme> list) {
    for (size_t i = 0; i < list.size(); ++i) {
        const bool isName = list[i].isIdentifier() || (list[i].is("...") && i + 1 == list.size());
        if (i % 2 == 0 ? !isName : !list[i].is(",")) return false;
    }
    return list.empty() || !list.back().is(",");
}

bool haveSameMeaning(const Macro& a, const Macro& b) {
    constexpr auto kText = &Token::text;
    return a.kind == b.kind && std::ranges::equal(a.body, b.body, {}, kText, kText) &&
           std::ranges::equal(a.parameterList, b.parameterList, {}, kText, kText);
}

}  // namespace

std::optional<size_t> Macro::findParameter(const Lexeme& token) const {
    if (!token.isIdentifier()) return std::nullopt;
    for (size_t i = 0; i < parameterList.size(); i += 2) {
        if (parameterList[i].hash == token.hash && parameterList[i].is(token.text)) return i / 2;
    }
    if (isVariadic && token.is("__VA_ARGS__")) return parameterCount() - 1;
    return std::nullopt;
}

MacroTable::MacroTable() {
    macros_[{"__LINE__"}].kind = Macro::Kind::Line;
    macros_[{"__FILE__"}].kind = Macro::Kind::File;
}

void MacroTable::watch(Watch watch) {
    observer_ = watch.observer;
    for (uint32_t i = 0; i < watch.names.size(); ++i) macros_[{watch.names[i]}].watchedName = i;
    for (const std::string_view& name : watch.macros) macros_[name].watchedMacro = &name;
}

void MacroTable::define(std::span<const Lexeme> definition, Reporter& reporter) {
    const Lexeme& name = definition[0];
    Macro macro{.kind = Macro::Kind::Object, .body = definition.subspan(1), .name = &name};
    if (!macro.body.empty() && macro.body[0].is("(") && !macro.body[0].followsSpace) {
        const auto close = std::ranges::find(macro.body, ")", &Token::text);
        macro.parameterList = {macro.body.begin() + 1, close};
        if (close == macro.body.end() || !isParameterList(macro.parameterList)) {
            reporter.error(macro.body[0].location, "macro-definition",
                           "a macro's parameters must be names between commas, closed by ')'");
            return;
        }
        if (macro.parameterCount() > kMaxParameters) {
            reporter.error(name.location, "limit",
                           fmt::format("a macro may have at most {} parameters", kMaxParameters));
            return;
        }
        macro.kind = Macro::Kind::Function;
        macro.isVariadic = (close - 1)->is("...");
        macro.body = {close + 1, macro.body.end()};
    }
    Macro& stored = macros_[{name.text, name.hash}];
    macro.isFromLibrary = name.location.file != nullptr && !name.location.isInUserFile();
    // Unity's includes have other words than ours, so they may well agree with the user's.
    if (name.location.isInUserFile() && find(name) != nullptr && !stored.isFromLibrary &&
        !haveSameMeaning(stored, macro)) {
        reporter.warning(name.location, "macro-redefined",
                         fmt::format("'{0}' has another meaning already, so this is a macro "
                                     "redefinition; remove it, or write #undef {0} first",
                                     name.text));
    }
    macro.watchedMacro = stored.watchedMacro;
    stored = macro;
    if (observer_) observer_->defined(stored);
}

void MacroTable::undefine(const Lexeme& name) {
    if (Macro* macro = find(name)) macro->kind = Macro::Kind::Undefined;
}

}  // namespace shadekiln::preprocess
