#pragma once

#include "engine/language/script_types.h"
#include "script/csharp/syntax/lexer.h"

namespace shadekiln::language {

/// What the names around a cursor in a C# script mean. The compiler binds only whole methods, so
/// this reads the tokens backwards from the cursor, and asks it only about types and their members.
/// Its symbols point into texts that it owns.
class ScriptHelp {
public:
    ScriptHelp(const Files& files, Location cursor);

    /// For a name that begins at the offset.
    std::vector<Symbol> candidates(uint32_t offset);
    /// The name that begins at the offset, with its overloads.
    std::vector<Symbol> meaningAt(uint32_t offset);

    struct Call {
        std::vector<Symbol> overloads;
        size_t argument = 0;
    };
    /// The innermost.
    Call callAround(uint32_t offset);

private:
    using Index = ptrdiff_t;

    /// Of an expression or a type's name. It has no type if it is not understood.
    struct Meaning {
        csharp::Type* type = nullptr;
        bool isType = false;
        std::vector<csharp::Member*> members;
        Index local = -1;  ///< The token that declares it.
        Index first = 0;   ///< Its first token.
    };

    /// An End token outside the text.
    const csharp::syntax::Token& token(Index index) const;
    /// The first that begins at the offset or after it.
    Index tokenFrom(uint32_t offset) const;
    /// Of a closing bracket, also an angle bracket. -1 if there is none.
    Index openerOf(Index closer) const;
    /// The tokens that declare the variables that are in scope there, nearest first.
    std::vector<Index> localsAt(Index place) const;
    Symbol symbolOfLocal(Index name);

    /// These take the last token of what they are about.
    Meaning meaningOf(Index last);
    Meaning meaningOfName(Index last, std::span<csharp::Type* const> arguments);
    Meaning meaningOfBrackets(Index last);
    csharp::Type* typeOfLocal(Index name);

    const SourceFile& source_;
    ScriptTypes types_;
    csharp::syntax::Arena arena_;
    std::vector<csharp::syntax::Token> tokens_;
    int depth_ = 0;
    int steps_ = 0;
};

}  // namespace shadekiln::language
