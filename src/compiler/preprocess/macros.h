#pragma once

#include <optional>
#include <span>
#include <utility>

#include "compiler/preprocess/lexer.h"
#include "compiler/preprocess/name_table.h"
#include "compiler/preprocess/observer.h"
#include "compiler/preprocess/preprocessor.h"
#include "compiler/preprocess/reporter.h"

namespace shadekiln::preprocess {

/// Points into the tokens of its definition.
struct Macro {
    enum class Kind : uint8_t { Undefined, Object, Function, Line, File };

    Kind kind = Kind::Undefined;
    bool isVariadic = false;
    bool isExpanding = false;
    bool isFromLibrary = false;
    std::optional<uint32_t> watchedName;  ///< In Watch::names, until looked up or redefined.
    const std::string_view* watchedMacro = nullptr;  ///< In Watch::macros.
    std::span<const Lexeme> parameterList;           ///< Between the parentheses, with the commas.
    std::span<const Lexeme> body;
    const Lexeme* name = nullptr;  ///< Null for `__LINE__` and `__FILE__`.

    size_t parameterCount() const { return (parameterList.size() + 1) / 2; }
    std::optional<size_t> findParameter(const Lexeme& token) const;
};

class MacroTable {
public:
    /// Starts with `__LINE__` and `__FILE__`.
    MacroTable();

    /// Takes what follows `#define`, which must stay alive. A new definition replaces an old one.
    void define(std::span<const Lexeme> definition, Reporter& reporter);
    void undefine(const Lexeme& name);

    /// Starts keeping the notes that `consulted` and `uses` return.
    void watch(Watch watch);
    Observer* observer() const { return observer_; }
    const std::vector<size_t>& consulted() const { return consulted_; }
    const std::vector<MacroUse>& uses() const { return uses_; }
    void noteUse(const Macro& macro, Location location) {
        if (macro.watchedMacro) uses_.push_back({*macro.watchedMacro, location});
    }

    /// Null if the token names no macro. The pointer stays valid.
    Macro* find(const Lexeme& name) {
        Macro* found = macros_.find({name.text, name.hash});
        if (!found) return nullptr;
        Macro& macro = *found;
        if (macro.watchedName) consulted_.push_back(*std::exchange(macro.watchedName, {}));
        if (macro.kind == Macro::Kind::Undefined) return nullptr;
        return observer_ == nullptr || observer_->named(name, macro) ? &macro : nullptr;
    }

private:
    NameTable<Macro> macros_;
    std::vector<size_t> consulted_;
    std::vector<MacroUse> uses_;
    Observer* observer_ = nullptr;
};

}  // namespace shadekiln::preprocess
