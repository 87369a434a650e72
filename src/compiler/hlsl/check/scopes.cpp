#include "compiler/hlsl/check/scopes.h"

#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "base/name_hash.h"

namespace shadekiln::hlsl {

void Scopes::closeBlock() {
    for (; localNames_.size() > blockStarts_.back(); localNames_.pop_back()) {
        const Symbol*& newest = *localNames_.back().newest;
        newest = newest->older;
    }
    blockStarts_.pop_back();
}

std::string_view Scopes::qualify(std::string_view name) {
    return lookupContext.space.empty()
               ? name
               : arena_.copyText(std::string(lookupContext.space).append(name));
}

void Scopes::declare(std::string_view name, Symbol symbol) {
    const bool isLocal = isInBlock() && symbol.kind != Symbol::Kind::Function;
    if (!isLocal) name = qualify(name);
    Meanings& meanings = meanings_[name];
    const Symbol*& newest =
        (isLocal ? meanings.local : meanings.global)[static_cast<size_t>(symbol.kind)];
    (isLocal ? localNames_ : globalNames_).push_back({name, &newest, symbol.kind});
    symbol.level = isLocal ? static_cast<uint32_t>(blockStarts_.size()) : globalCount();
    symbol.older = newest;
    newest = arena_.make(symbol);
}

const Symbol* Scopes::findQualified(std::string_view name, Symbol::Kind kind,
                                    uint32_t maxLevel) const {
    const Meanings* meanings = meanings_.find(name);
    const Symbol* symbol = meanings ? meanings->global[static_cast<size_t>(kind)] : nullptr;
    while (symbol && symbol->level > maxLevel) symbol = symbol->older;
    return symbol;
}

const Symbol* Scopes::findLocal(std::string_view name, Symbol::Kind kind) const {
    if (!isInBlock()) return nullptr;
    const Meanings* meanings = meanings_.find(name);
    return meanings ? meanings->local[static_cast<size_t>(kind)] : nullptr;
}

const Symbol* Scopes::findGlobal(std::string_view name, Symbol::Kind kind) const {
    for (std::string_view space = lookupContext.space; !space.empty();
         space = enclosingSpace(space)) {
        const std::string qualified = std::string(space).append(name);
        if (const Symbol* symbol = findQualified(qualified, kind, lookupContext.lastVisibleGlobal))
            return symbol;
    }
    return findQualified(name, kind, lookupContext.lastVisibleGlobal);
}

const Symbol* Scopes::find(std::string_view name, Symbol::Kind kind) const {
    const Symbol* local = findLocal(name, kind);
    return local ? local : findGlobal(name, kind);
}

const Symbol* Scopes::findMethod(const Type& owner, std::string_view name) const {
    const Symbol* symbol = findQualified(fmt::format("{}::{}", owner.space, name),
                                         Symbol::Kind::Function, globalCount());
    if (symbol != nullptr || owner.base == nullptr) return symbol;
    return findMethod(*owner.base, name);
}

const Symbol* Scopes::findInInnermost(std::string_view name, Symbol::Kind kind) const {
    if (isInBlock() && kind != Symbol::Kind::Function) {
        const Symbol* symbol = findLocal(name, kind);
        return symbol && symbol->level == blockStarts_.size() ? symbol : nullptr;
    }
    if (lookupContext.space.empty()) return findQualified(name, kind, globalCount());
    return findQualified(std::string(lookupContext.space).append(name), kind, globalCount());
}

std::vector<Function*> Scopes::overloads(const Symbol* newest) {
    std::vector<Function*> functions;
    for (const Symbol* symbol = newest; symbol; symbol = symbol->older) {
        functions.push_back(symbol->function);
    }
    std::ranges::reverse(functions);
    return functions;
}

std::vector<std::string_view> Scopes::names(Symbol::Kind kind) const {
    std::vector<std::string_view> visible;
    std::unordered_set<std::string_view, NameHash> seen;
    for (const auto* declared : {&localNames_, &globalNames_}) {
        for (const Name& name : *declared) {
            if (find(name.text, kind) != nullptr && seen.insert(name.text).second)
                visible.push_back(name.text);
        }
    }
    return visible;
}

std::string_view enclosingSpace(std::string_view name) {
    if (name.ends_with("::")) name.remove_suffix(2);
    const size_t separator = name.rfind("::");
    return name.substr(0, separator == std::string_view::npos ? 0 : separator + 2);
}

}  // namespace shadekiln::hlsl
