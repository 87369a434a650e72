#include "script/player/world/saved_fields.h"

#include <algorithm>

#include <glm/packing.hpp>

#include "script/player/world/saved_types.h"
#include "script/player/world/world.h"

namespace shadekiln::script {
namespace {

using csharp::Field;
using csharp::Type;
using csharp::TypeKind;
using csharp::Value;
using scene::SavedValue;

/// A struct itself, or the contents of the object that a variable refers to.
Value contentsOf(csharp::Object& object) {
    return object.unboxed();
}

/// Empty if no instance can be made.
Value makeRecord(World& world, Value variable) {
    if (variable.type().is(TypeKind::Struct)) return variable;
    if (variable.object() == nullptr) {
        csharp::Object* made = world.runtime.allocate(variable.type());
        if (made == nullptr) return {};
        variable.setObject(made);
        if (variable.type().findMethod(".ctor", 0)) world.runtime.construct(*made);
    }
    return variable.object() ? contentsOf(*variable.object()) : Value();
}

void fillNulls(World& world, Value contents, std::vector<Type*>& enclosing) {
    if (!contents || std::ssize(enclosing) > kMaxSavedDepth) return;
    enclosing.push_back(&contents.type());
    for (Field* field : savedFieldsOf(world, contents.type())) {
        const Value variable = fieldOf(contents, *field);
        Type& type = variable.type();
        if (variable.object() != nullptr || world.runtime.hasFailed()) continue;
        if (type.is(TypeKind::String)) {
            variable.setObject(world.runtime.newString(std::string_view()));
        } else if (elementOf(type)) {
            world.runtime.resetSequence(variable, 0);
        } else if (isRecord(type) && !isEntity(world, type) &&
                   std::ranges::count(enclosing, &type) == 0 &&
                   !(type.isFromLibrary && type.is(TypeKind::Struct))) {
            fillNulls(world, makeRecord(world, variable), enclosing);
        }
    }
    enclosing.pop_back();
}

Entity* entityOf(World& world, const scene::Referent& referent) {
    struct Visitor {
        Entity* operator()(std::monostate /*nothing*/) const { return nullptr; }
        Entity* operator()(scene::NodeId id) const { return world.hierarchy.gameObjectOf(id); }
        Entity* operator()(scene::ScriptId id) const { return world.hierarchy.instanceOf(id); }
        Entity* operator()(scene::MaterialId id) const { return world.assets.materialOf(id); }
        Entity* operator()(const scene::TexturePointer& texture) const {
            return world.assets.textureOf(texture);
        }
        Entity* operator()(const std::shared_ptr<const shaderlab::Shader>& shader) const {
            return world.assets.shaderOf(shader);
        }
        Entity* operator()(const std::shared_ptr<const scene::Mesh>& mesh) const {
            return world.assets.meshOf(mesh);
        }
        Entity* operator()(const std::shared_ptr<const scene::TextAsset>& text) const {
            return world.assets.textOf(text);
        }

        World& world;
    };
    return std::visit(Visitor{world}, referent);
}

Entity* readReference(World& world, Type& type, const SavedValue& saved,
                      scene::ReferenceKind kind) {
    Entity* entity = entityOf(world, saved.resolve(kind, world.scene));
    if (entity == nullptr || isInstanceOf(entity->owner()->type(), type)) return entity;
    if (const auto* gameObject = dynamic_cast<GameObject*>(entity)) {
        for (Component* component : gameObject->components) {
            if (isInstanceOf(component->owner()->type(), type)) return component;
        }
    }
    saved.reject(fmt::format("something that is or has a {}", type.displayName()));
    return nullptr;
}

class FieldReader {
public:
    explicit FieldReader(World& world, bool resolves = true) : world_(world), resolves_(resolves) {}

    void readRecord(Value contents, const SavedValue& saved) {
        const csharp::Nesting nesting(depth_);
        if (!contents || depth_ > 2 * kMaxSavedDepth) return;
        std::vector<std::string_view> names;
        for (Field* field : savedFieldsOf(world_, contents.type())) {
            names.push_back(field->name);
            if (const SavedValue::Pointer value = valueFor(*field, saved))
                read(fieldOf(contents, *field), *value);
        }
        saved.requireMembersAmong(names);
    }

    void read(Value variable, const SavedValue& saved) {
        Type& type = variable.type();
        if (type.is(TypeKind::String)) {
            if (const auto text = saved.text())
                variable.setObject(world_.runtime.newString(std::string_view(*text)));
        } else if (elementOf(type)) {
            readSequence(variable, saved);
        } else if (isEntity(world_, type)) {
            if (!resolves_) return;
            variable.setObject(
                ownerOf(readReference(world_, type, saved, referenceKindOf(world_, type))));
        } else if (!isRecord(type)) {
            readScalar(variable, saved);
        } else if (!type.isFromLibrary || !readEngineStruct(variable, saved)) {
            readRecord(makeRecord(world_, variable), saved);
        }
    }

private:
    static SavedValue::Pointer valueFor(Field& field, const SavedValue& saved) {
        if (SavedValue::Pointer value = saved.member(field.name)) return value;
        if (field.property) return saved.member(fmt::format("<{}>k__BackingField", field.name));
        if (field.owner->isNamed("UnityEngine.Matrix4x4"))
            return saved.member(fmt::format("e{}", field.name.substr(1)));
        for (const csharp::Attribute& attribute : field.attributes()) {
            if (attribute.name != "FormerlySerializedAs" || attribute.arguments.empty()) continue;
            const auto* name = std::get_if<std::string>(&attribute.arguments.front().value);
            if (SavedValue::Pointer value = name ? saved.member(*name) : nullptr) return value;
        }
        return nullptr;
    }

    static void readScalar(Value variable, const SavedValue& saved) {
        Type& type = variable.type();
        std::optional<int64_t> integer;
        if (isFloating(type.kind)) {
            if (const std::optional<double> number = saved.number()) variable.setNumber(*number);
        } else if (type.is(TypeKind::Bool)) {
            integer = saved.boolean();
        } else if (type.is(TypeKind::Enum)) {
            std::vector<SavedValue::Enumerator> members;
            for (Field* member : type.fields())
                members.emplace_back(member->name, member->constant().scalar.integer);
            integer = saved.enumerator(members);
        } else if (isIntegral(type.kind)) {
            integer = saved.integer();
        }
        if (integer) variable.setInteger(*integer);
    }

    /// Those that files spell in a way of their own. False for any other.
    static bool readEngineStruct(Value variable, const SavedValue& saved) {
        const auto assign = [&](const auto& value) {
            if (value) variable.setAs(*value);
            return true;
        };
        const std::string_view name = variable.type().name;
        if (name == "Color") return assign(saved.color());
        if (name == "Quaternion") return assign(saved.rotation());
        if (name == "LayerMask") return assign(saved.layers());
        if (name == "Color32") {
            const std::optional<Vec4> color = saved.color();
            return assign(color ? std::optional(glm::packUnorm4x8(*color)) : std::nullopt);
        }
        if (!name.starts_with("Vector") && name != "Rect") return false;
        const size_t size = variable.type().layout().size / sizeof(float);
        const std::optional<Vec4> vector = saved.vector(size);
        int index = 0;
        for (Field* field : variable.type().fields()) {
            if (vector && !field->isStatic && !field->isConstant)
                fieldOf(variable, *field).setNumber((*vector)[index++]);
        }
        return true;
    }

    void readSequence(Value variable, const SavedValue& saved) {
        Type& element = *elementOf(variable.type());
        const bool canBePacked =
            element.is(TypeKind::Bool) || element.is(TypeKind::Enum) || isIntegral(element.kind);
        if (const std::optional<std::string> bytes =
                canBePacked ? saved.packedItems() : std::nullopt) {
            const size_t size = element.layout().size;
            csharp::Object* items = world_.runtime.resetSequence(variable, bytes->size() / size);
            for (size_t i = 0; items != nullptr && i < bytes->size() / size; ++i) {
                int64_t number = 0;
                std::memcpy(&number, &(*bytes)[i * size], size);
                items->element(i).setInteger(number);
            }
            return;
        }
        const std::vector<SavedValue::Pointer> values = saved.items();
        csharp::Object* items = world_.runtime.resetSequence(variable, values.size());
        for (size_t i = 0; items != nullptr && i < values.size(); ++i)
            read(items->element(i), *values[i]);
    }

    World& world_;
    bool resolves_;
    int depth_ = 0;
};

class FieldCopier {
public:
    FieldCopier(World& world, const std::map<const Entity*, Entity*>& copies)
        : world_(world), copies_(copies) {}

    void copyRecord(Value from, Value to) {
        const csharp::Nesting nesting(depth_);
        if (!to || depth_ > kMaxSavedDepth) return;
        Type& common = from.type().derivesFrom(to.type()) ? to.type() : from.type();
        if (!to.type().derivesFrom(common)) return;
        for (Field* field : savedFieldsOf(world_, common)) {
            if (!world_.runtime.hasFailed()) copy(fieldOf(from, *field), fieldOf(to, *field));
        }
    }

private:
    void copy(Value from, Value to) {
        Type& type = to.type();
        csharp::Object* object = from.object();
        if (object != nullptr && isEntity(world_, type)) {
            const auto found = copies_.find(object->payload<Entity>());
            to.setObject(found == copies_.end() ? object : ownerOf(found->second));
        } else if (object != nullptr && elementOf(type) != nullptr) {
            size_t count = 0;
            csharp::Object* source = csharp::Runtime::itemsOf(*object, count);
            csharp::Object* target = source ? world_.runtime.resetSequence(to, count) : nullptr;
            for (size_t i = 0; target != nullptr && i < count; ++i)
                copy(source->element(i), target->element(i));
        } else if (object != nullptr && isRecord(type)) {
            to.setObject(nullptr);
            copyRecord(contentsOf(*object), makeRecord(world_, to));
        } else if (type.is(TypeKind::Struct) && !type.isFromLibrary) {
            copyRecord(from, to);
        } else {
            to.set(from);
        }
    }

    World& world_;
    const std::map<const Entity*, Entity*>& copies_;
    int depth_ = 0;
};

}  // namespace

Entity* readResource(World& world, Type& type, const SavedValue& saved) {
    return readReference(world, type, saved, scene::ReferenceKind::Any);
}

void fillNullFields(World& world, csharp::Object& object) {
    std::vector<Type*> enclosing;
    fillNulls(world, contentsOf(object), enclosing);
}

void readFields(World& world, csharp::Object& object, const SavedValue& saved) {
    FieldReader(world).readRecord(contentsOf(object), saved);
}

void readPlainFields(World& world, csharp::Object& object, const SavedValue& saved) {
    FieldReader(world, false).readRecord(contentsOf(object), saved);
}

void readValue(World& world, Value variable, const SavedValue& saved) {
    FieldReader(world).read(variable, saved);
}

void copyFields(World& world, csharp::Object& from, csharp::Object& to,
                const std::map<const Entity*, Entity*>& copies) {
    FieldCopier(world, copies).copyRecord(contentsOf(from), contentsOf(to));
}

}  // namespace shadekiln::script
