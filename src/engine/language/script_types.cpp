#include "engine/language/script_types.h"

#include <algorithm>

#include "base/text.h"
#include "engine/language/codebase.h"
#include "script/csharp/model/resolver.h"
#include "script/player/api/unity_engine.h"
#include "script/player/world/sources.h"

namespace shadekiln::language {
namespace {

/// All but its braces become spaces, so that all else keeps its place.
std::string withoutLineOf(Location where) {
    std::string text = where.file->text;
    for (size_t i = where.offset - lineBefore(where).size(); i < text.size() && text[i] != '\n';
         ++i) {
        if (text[i] != '{' && text[i] != '}' && text[i] != '\r') text[i] = ' ';
    }
    return text;
}

SourceRange nameAt(Location where) {
    return where.isInUserFile() ? wordAround(where) : SourceRange();
}

std::string spellingOf(const csharp::Parameter& parameter) {
    std::string_view mode = parameter.isParams ? "params " : "";
    if (parameter.isByReference())
        mode = parameter.refKind == csharp::RefKind::Out ? "out " : "ref ";
    return fmt::format("{}{} {}", mode, parameter.type->displayName(), parameter.name);
}

}  // namespace

ScriptTypes::ScriptTypes(const Files& files, Location cursor)
    : program_(script::unityEngine(), script::dialectOf(kDefaultUnityVersion), ignored_) {
    const Path path = cursor.file->path;
    const auto parses = [&](const std::string& text) {
        csharp::Program trial(script::unityEngine(), script::dialectOf(kDefaultUnityVersion),
                              ignored_);
        trial.addFile({path.string(), [&] { return text; }});
        return !trial.typesOf(path.string()).empty();
    };
    std::string text = parses(cursor.file->text) ? cursor.file->text : withoutLineOf(cursor);
    program_.addFile({path.string(), [text = std::move(text)] { return text; }});
    for (const std::string& name : files.namesIn(path.parent_path())) {
        const Path file = path.parent_path() / name;
        if (file == path || languageOf(file) != Language::CSharp) continue;
        neighbours_[file.stem().string()] = file.string();
        program_.addFile({file.string(), [files, file] { return files.readText(file); }});
    }

    // Of two with one name, such as Random, scripts mean Unity's.
    for (csharp::Type* type : program_.libraryTypes()) {
        if (type->namespaceName == "UnityEngine" || !types_.contains(type->name))
            types_[type->name] = type;
    }
    self_ = types_.at("MonoBehaviour");
    for (csharp::Type* type : program_.typesOf(path.string())) {
        types_[type->name] = type;
        if (self_->isFromLibrary || type->location.offset <= cursor.offset) self_ = type;
    }
}

csharp::Type* ScriptTypes::find(std::string_view name, std::span<csharp::Type* const> arguments) {
    static const std::map<std::string_view, std::string_view> kKeywords{
        {"bool", "Boolean"}, {"byte", "Byte"},     {"char", "Char"},   {"double", "Double"},
        {"float", "Single"}, {"int", "Int32"},     {"long", "Int64"},  {"short", "Int16"},
        {"uint", "UInt32"},  {"string", "String"}, {"ulong", "UInt64"}};
    if (const auto keyword = kKeywords.find(name); keyword != kKeywords.end())
        name = keyword->second;
    if (!arguments.empty()) {
        for (const std::string_view space : {"System.Collections.Generic", "System"}) {
            csharp::Type& generic =
                self_->resolver->findType(fmt::format("{}.{}", space, name), arguments);
            if (!generic.is(csharp::TypeKind::Unknown)) return &generic;
        }
        return nullptr;
    }
    if (const auto known = types_.find(name); known != types_.end()) return known->second;
    const auto neighbour = neighbours_.find(name);
    return neighbour == neighbours_.end() ? nullptr : program_.classOf(neighbour->second);
}

std::vector<Symbol> ScriptTypes::all() const {
    std::vector<Symbol> symbols;
    symbols.reserve(types_.size() + neighbours_.size());
    for (const auto& [name, type] : types_) symbols.push_back(symbolOf(*type));
    for (const auto& [name, path] : neighbours_) symbols.push_back({SymbolKind::Type, name});
    return symbols;
}

std::vector<csharp::Member*> ScriptTypes::membersOf(csharp::Type& type) const {
    std::vector<csharp::Member*> members;
    for (csharp::Type* owner = &type; owner != nullptr; owner = owner->base()) {
        const auto isUsable = [&](csharp::Member& member) {
            const auto* method = member.as<csharp::Method>();
            if (member.name.starts_with("op_") ||
                (method && method->role != csharp::Method::Role::Ordinary &&
                 method->role != csharp::Method::Role::Constructor))
                return false;
            return member.access == csharp::Access::Public || owner == self_ ||
                   (member.access == csharp::Access::Internal && !owner->isFromLibrary) ||
                   (member.access == csharp::Access::Protected && &type == self_);
        };
        const std::map sorted(owner->members().byName.begin(), owner->members().byName.end());
        for (const auto& [name, namesakes] : sorted)
            std::ranges::copy_if(namesakes, std::back_inserter(members),
                                 [&](csharp::Member* each) { return isUsable(*each); });
    }
    return members;
}

csharp::Type& typeOf(csharp::Member& member) {
    if (auto* field = member.as<csharp::Field>()) return field->type();
    if (auto* property = member.as<csharp::Property>()) return property->type();
    return member.as<csharp::Method>()->result();
}

Symbol symbolOf(csharp::Type& type) {
    std::string_view kind = type.isValueType() ? "struct" : "class";
    if (type.is(csharp::TypeKind::Enum)) kind = "enum";
    if (type.is(csharp::TypeKind::Interface)) kind = "interface";
    const std::string space =
        type.namespaceName.empty() ? "" : fmt::format("{}.", type.namespaceName);
    return {SymbolKind::Type,
            std::string(type.name),
            fmt::format("{} {}{}", kind, space, type.displayName()),
            {},
            {},
            nameAt(type.location)};
}

Symbol symbolOf(csharp::Member& member) {
    auto* method = member.as<csharp::Method>();
    const bool isConstructor =
        method != nullptr && method->role == csharp::Method::Role::Constructor;
    const std::string result =
        isConstructor ? "new" : (member.isStatic ? "static " : "") + typeOf(member).displayName();
    const std::string name = isConstructor
                                 ? member.owner->displayName()
                                 : fmt::format("{}.{}", member.owner->displayName(), member.name);
    Symbol symbol{SymbolKind::Member, "", fmt::format("{} {}", result, name)};
    if (method) {
        std::vector<std::string> parameters;
        for (const csharp::Parameter& parameter : method->parameters())
            parameters.push_back(spellingOf(parameter));
        symbol = makeCallable(SymbolKind::Function, result, name, std::move(parameters));
    } else if (const auto* property = member.as<csharp::Property>()) {
        symbol.declaration += fmt::format(" {{ {}{}}}", property->getter ? "get; " : "",
                                          property->setter ? "set; " : "");
    }
    symbol.name = member.name;
    symbol.where = nameAt(member.location);
    return symbol;
}

}  // namespace shadekiln::language
