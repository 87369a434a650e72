#pragma once

#include <map>

#include "engine/language/symbol.h"
#include "host/files.h"
#include "script/csharp/model/member.h"
#include "script/csharp/program.h"

namespace shadekiln::language {

/// The types that a script can name: the library's, its own, and those of the scripts beside it.
class ScriptTypes {
public:
    /// The line that is being typed seldom parses, so the script is then read without it.
    ScriptTypes(const Files& files, Location cursor);

    /// The class around the cursor. If the script cannot be parsed, the usual base of one.
    csharp::Type& self() const { return *self_; }
    /// By a simple name or a keyword such as `float`. Null if there is none.
    csharp::Type* find(std::string_view name, std::span<csharp::Type* const> arguments = {});
    std::vector<Symbol> all() const;

    /// Those of a type and its bases that the script may use, without accessors and operators.
    std::vector<csharp::Member*> membersOf(csharp::Type& type) const;

private:
    Diagnostics ignored_;
    csharp::Program program_;
    std::map<std::string_view, csharp::Type*> types_;
    std::map<std::string, std::string, std::less<>> neighbours_;  ///< Their paths, by their names.
    csharp::Type* self_ = nullptr;
};

Symbol symbolOf(csharp::Type& type);
Symbol symbolOf(csharp::Member& member);

/// That of a field or a property, or the result of a method.
csharp::Type& typeOf(csharp::Member& member);

}  // namespace shadekiln::language
