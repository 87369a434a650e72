#include "engine/language/script_help.h"

#include <algorithm>

#include "base/text.h"
#include "script/csharp/model/limits.h"
#include "script/csharp/model/resolver.h"
#include "script/player/world/sources.h"

namespace shadekiln::language {
namespace {

constexpr std::string_view kTypeKeywords =
    "bool byte char double float int long object short string uint ulong";
constexpr std::string_view kScriptKeywords =
    "as base break case catch class const continue default else enum false finally for foreach if "
    "in "
    "is namespace new null out override private protected public readonly ref return static struct "
    "switch this throw true try typeof using var virtual void while yield";

/// Expressions within each other, and all that one question looks at.
constexpr int kMaxMeaningDepth = 100;
constexpr int kMaxMeaningSteps = 2000;

bool endsType(const csharp::syntax::Token& token) {
    return (token.isIdentifier() && !token.isAny({"yield", "await", "when"})) ||
           token.isAny({"]", ">"}) || (token.isWord && isAmong(token.text, kTypeKeywords));
}

bool hasPlainName(const csharp::Member& member) {
    return member.name.find_first_of(".[<") == std::string_view::npos;
}

}  // namespace

ScriptHelp::ScriptHelp(const Files& files, Location cursor)
    : source_(*cursor.file), types_(files, cursor) {
    Diagnostics ignored;
    auto tokens =
        csharp::syntax::tokenize(SourceRange::whole(source_),
                                 script::dialectOf(kDefaultUnityVersion).symbols, arena_, ignored);
    if (tokens) tokens_ = *std::move(tokens);
}

const csharp::syntax::Token& ScriptHelp::token(Index index) const {
    static const csharp::syntax::Token kEnd;
    return index >= 0 && index < std::ssize(tokens_) ? tokens_[index] : kEnd;
}

ScriptHelp::Index ScriptHelp::tokenFrom(uint32_t offset) const {
    return std::ranges::lower_bound(tokens_, offset, {}, &csharp::syntax::Token::begin) -
           tokens_.begin();
}

ScriptHelp::Index ScriptHelp::openerOf(Index closer) const {
    const std::string_view pairs = "()[]{}<>";
    const std::string_view opener = pairs.substr(pairs.find(token(closer).text) - 1, 1);
    int depth = 0;
    for (Index i = closer; i >= 0 && (opener != "<" || !token(i).isAny({";", "(", "{"})); --i) {
        if (token(i).is(token(closer).text)) ++depth;
        if (token(i).is(opener) && --depth == 0) return i;
    }
    return -1;
}

std::vector<ScriptHelp::Index> ScriptHelp::localsAt(Index place) const {
    std::vector<Index> names;
    for (Index i = place; i > 0; --i) {
        if (i < place && token(i).is("}")) {
            // The head of a closed block, with its parameters, is out of scope too.
            i = openerOf(i);
            if (token(i - 1).is(")")) i = openerOf(i - 1);
        } else if (token(i).isIdentifier() && endsType(token(i - 1)) &&
                   token(i + 1).isAny({"=", ";", ",", ")", "in"}) &&
                   (!token(i - 1).is(">") || openerOf(i - 1) >= 0)) {
            names.push_back(i);
        }
    }
    return names;
}

csharp::Type* ScriptHelp::typeOfLocal(Index name) {
    if (!token(name - 1).is("var")) return meaningOf(name - 1).type;
    Index end = name + 2;
    while (token(end).kind != csharp::syntax::TokenKind::End && !token(end).isAny({";", ")", "{"}))
        end = std::max<Index>(end, token(end).isAny({"(", "["}) ? token(end).closer : 0) + 1;
    csharp::Type* value = meaningOf(end - 1).type;
    if (!value || !token(name + 1).is("in")) return value;
    return value->arguments.size() == 1 ? value->arguments[0] : value->element;
}

Symbol ScriptHelp::symbolOfLocal(Index name) {
    steps_ = 0;
    const csharp::Type* type = typeOfLocal(name);
    const std::string text(token(name).text);
    return {SymbolKind::Local,
            text,
            fmt::format("{} {}", type ? type->displayName() : "var", text),
            {},
            {},
            {&source_, token(name).begin, token(name).end}};
}

ScriptHelp::Meaning ScriptHelp::meaningOf(Index last) {
    const csharp::Nesting nesting(depth_);
    if (depth_ > kMaxMeaningDepth || ++steps_ > kMaxMeaningSteps) return {};
    const csharp::syntax::Token& end = token(last);
    if (end.is("?")) return meaningOf(last - 1);
    if (end.isAny({")", "]"})) return meaningOfBrackets(last);
    if (end.isAny({"this", "base"}))
        return {.type = end.is("this") ? &types_.self() : types_.self().base(), .first = last};
    if (end.kind == csharp::syntax::TokenKind::Literal && source_.text[end.end - 1] == '"')
        return {.type = types_.find("string"), .first = last};
    if (!end.is(">")) return meaningOfName(last, {});

    const Index opener = openerOf(last);
    std::vector<csharp::Type*> arguments;
    for (Index i = last; i > opener && opener > 0;) {
        const Meaning argument = meaningOf(i - 1);
        if (!argument.isType) return {};
        arguments.insert(arguments.begin(), argument.type);
        i = argument.first - 1;
    }
    return meaningOfName(opener - 1, arguments);
}

ScriptHelp::Meaning ScriptHelp::meaningOfName(Index last,
                                              std::span<csharp::Type* const> arguments) {
    const std::string_view name = token(last).text;
    if (name.empty()) return {};
    Meaning meaning{.first = last};
    csharp::Type* owner = &types_.self();
    if (token(last - 1).is(".")) {
        const Meaning before = meaningOf(last - 2);
        owner = before.type;
        meaning.first = owner ? before.first : last - 2;
    } else if (!token(last + 1).isIdentifier()) {
        for (const Index local : localsAt(last)) {
            if (token(local).text == name)
                return {.type = typeOfLocal(local), .local = local, .first = last};
        }
    }
    for (csharp::Member* member : owner ? types_.membersOf(*owner) : meaning.members) {
        if (member->name != name) continue;
        auto* method = member->as<csharp::Method>();
        const size_t wanted = method ? method->typeArguments.size() : 0;
        if (!arguments.empty() && wanted != arguments.size()) continue;
        meaning.members.push_back(
            arguments.empty() ? member : &owner->resolver->instantiate(*method, arguments));
    }
    // What is in front may be a namespace.
    const bool mayBeType = owner == nullptr || !token(last - 1).is(".");
    if (!meaning.members.empty()) {
        meaning.type = &typeOf(*meaning.members.front());
    } else if (mayBeType) {
        meaning.type = types_.find(name, arguments);
        meaning.isType = meaning.type != nullptr;
    }
    return meaning;
}

ScriptHelp::Meaning ScriptHelp::meaningOfBrackets(Index last) {
    const Index opener = openerOf(last);
    if (opener < 0) return {};
    if (!endsType(token(opener - 1)) && !token(opener - 1).isAny({")", "?", "this"}))
        return {.type = meaningOf(last - 1).type, .first = opener};
    const Meaning before = meaningOf(opener - 1);
    Meaning meaning{.type = before.type, .first = before.first};
    if (!before.type || token(last).is(")")) return meaning;
    if (before.isType) {
        meaning.type = &before.type->resolver->arrayOf(*before.type, 1);
        meaning.isType = !token(before.first - 1).is("new");
        return meaning;
    }
    meaning.type = before.type->element;
    for (csharp::Member* indexer : before.type->membersNamed("this[]"))
        meaning.type = &typeOf(*indexer);
    return meaning;
}

std::vector<Symbol> ScriptHelp::candidates(uint32_t offset) {
    const Index place = tokenFrom(offset);
    const uint32_t lastEnd = token(place - 1).end;
    const auto hasCommentUpTo = [&](std::string_view gap) {
        return gap.substr(gap.find_last_of("\r\n") + 1).find("//") != std::string_view::npos;
    };
    std::vector<Symbol> symbols;
    if (tokens_.empty() || lastEnd > offset ||
        hasCommentUpTo(SourceRange{&source_, lastEnd, offset}.text()))
        return symbols;

    const bool isMember = token(place - 1).is(".");
    const Meaning owner = isMember ? meaningOf(place - 2) : Meaning{&types_.self()};
    if (!isMember) {
        for (const Index local : localsAt(place - 1)) symbols.push_back(symbolOfLocal(local));
    }
    if (!owner.type) return symbols;
    for (csharp::Member* member : types_.membersOf(*owner.type)) {
        if (hasPlainName(*member) && (!isMember || member->isStatic == owner.isType))
            symbols.push_back(symbolOf(*member));
    }
    if (isMember) return symbols;
    std::ranges::move(types_.all(), std::back_inserter(symbols));
    for (const std::string_view words : {kTypeKeywords, kScriptKeywords}) {
        for (const std::string_view word : split(words, " "))
            symbols.push_back({SymbolKind::Word, std::string(word)});
    }
    return symbols;
}

std::vector<Symbol> ScriptHelp::meaningAt(uint32_t offset) {
    const Index name = tokenFrom(offset);
    if (token(name).begin != offset || !token(name).isIdentifier()) return {};
    const Meaning meaning = meaningOf(name);
    if (meaning.local >= 0) return {symbolOfLocal(meaning.local)};
    if (meaning.isType) return {symbolOf(*meaning.type)};
    std::vector<Symbol> symbols;
    symbols.reserve(meaning.members.size());
    for (csharp::Member* member : meaning.members) symbols.push_back(symbolOf(*member));
    return symbols;
}

ScriptHelp::Call ScriptHelp::callAround(uint32_t offset) {
    Call call;
    Index i = tokenFrom(offset) - 1;
    for (; i >= 0 && !token(i).isAny({"(", ";", "{", "}"}); --i) {
        if (token(i).is(",")) ++call.argument;
        if (token(i).isAny({")", "]"})) i = openerOf(i);
    }
    if (!token(i).is("(")) return {};
    const Meaning called = meaningOf(i - 1);
    for (csharp::Member* member : called.isType ? types_.membersOf(*called.type) : called.members) {
        const bool isConstructor = member->name == ".ctor" && member->owner == called.type;
        if (member->as<csharp::Method>() && (!called.isType || isConstructor))
            call.overloads.push_back(symbolOf(*member));
    }
    return call;
}

}  // namespace shadekiln::language
