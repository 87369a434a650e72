#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/hlsl/arena.h"
#include "compiler/hlsl/typed_tree.h"
#include "compiler/preprocess/name_table.h"

namespace shadekiln::hlsl {

/// Variables, types and functions do not hide each other: `float step = step(a, b)` is valid.
struct Symbol {
    enum class Kind : uint8_t { Variable, Type, Function };

    Kind kind{};
    Location location;
    Variable* variable = nullptr;
    const Type* type = nullptr;
    Function* function = nullptr;
    /// A local's block depth, or a global's place in the order of declaration.
    uint32_t level = 0;
    const Symbol* older = nullptr;  ///< The previous symbol of the same name and kind.
};

/// What the names of a module mean. Globals are stored under their qualified names.
class Scopes {
public:
    /// From where globals are seen, so that a body can be checked long after it was declared.
    struct LookupContext {
        std::string_view space;  ///< The namespace or struct, as a prefix such as "Noise::".
        uint32_t lastVisibleGlobal =
            std::numeric_limits<uint32_t>::max();  ///< The last visible global.
    };

    explicit Scopes(Arena& arena) : arena_(arena) {}

    LookupContext lookupContext;

    void openBlock() { blockStarts_.push_back(localNames_.size()); }
    void closeBlock();
    bool isInBlock() const { return !blockStarts_.empty(); }
    uint32_t globalCount() const { return static_cast<uint32_t>(globalNames_.size()); }

    std::string_view qualify(std::string_view name);
    /// In the innermost block or, outside all blocks and for a function, the current namespace.
    void declare(std::string_view name, Symbol symbol);

    const Symbol* findLocal(std::string_view name, Symbol::Kind kind) const;
    /// Looks in the current namespace, then in those around it.
    const Symbol* findGlobal(std::string_view name, Symbol::Kind kind) const;
    const Symbol* find(std::string_view name, Symbol::Kind kind) const;
    /// A member of a struct is visible wherever the struct is.
    const Symbol* findMethod(const Type& owner, std::string_view name) const;
    /// What a new declaration would clash with.
    const Symbol* findInInnermost(std::string_view name, Symbol::Kind kind) const;
    /// The function of a symbol and its earlier overloads, in order of declaration.
    static std::vector<Function*> overloads(const Symbol* newest);

    /// The visible names of a kind, in order of declaration.
    std::vector<std::string_view> names(Symbol::Kind kind) const;

private:
    /// The newest symbols of a name, by kind.
    struct Meanings {
        std::array<const Symbol*, 3> global{};
        std::array<const Symbol*, 3> local{};
    };
    struct Name {
        std::string_view text;
        const Symbol** newest = nullptr;  ///< In its Meanings.
        Symbol::Kind kind{};
    };

    const Symbol* findQualified(std::string_view name, Symbol::Kind kind, uint32_t maxLevel) const;

    Arena& arena_;
    preprocess::NameTable<Meanings> meanings_;
    std::vector<Name> globalNames_;
    std::vector<Name> localNames_;
    std::vector<size_t> blockStarts_;
};

/// "A::B::" for "A::B::c" and for "A::B::C::".
std::string_view enclosingSpace(std::string_view name);

}  // namespace shadekiln::hlsl
