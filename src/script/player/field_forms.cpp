#include "script/player/field_forms.h"

#include <glm/packing.hpp>

#include "script/player/api/unity_engine.h"
#include "script/player/world/saved_fields.h"
#include "script/player/world/saved_types.h"
#include "script/player/world/world.h"

namespace shadekiln::script {
namespace {

/// Nobody edits more in a form, and a class that holds lists of itself has no end.
constexpr size_t kMostFormParts = 2000;

template <int kLength>
std::vector<double> doublesOf(glm::vec<kLength, float> vector) {
    return {&vector.x, &vector.x + kLength};
}

std::optional<double> numberIn(const csharp::AttributeArgument& argument) {
    if (const auto* whole = std::get_if<int64_t>(&argument.value))
        return static_cast<double>(*whole);
    const auto* real = std::get_if<double>(&argument.value);
    return real ? std::optional(*real) : std::nullopt;
}

void applyAttributes(FieldForm& form, std::span<const csharp::Attribute> attributes) {
    for (const auto& [name, arguments] : attributes) {
        if (name == "Range" && arguments.size() == 2)
            form.range = {numberIn(arguments[0]).value_or(0), numberIn(arguments[1]).value_or(1)};
        const auto* text = arguments.empty() ? nullptr : get_if<std::string>(&arguments[0].value);
        if (name == "Header" && text != nullptr) form.headers.push_back(*text);
    }
}

class FieldDescriber {
public:
    using Kind = FieldForm::Kind;

    explicit FieldDescriber(World& world) : world_(world) {}

    std::vector<FieldForm> membersOf(csharp::Value contents, int depth) {
        std::vector<FieldForm> members;
        for (csharp::Field* field : savedFieldsOf(world_, contents.type())) {
            const std::vector<csharp::Attribute> attributes = field->attributes();
            if (findAttribute(attributes, "HideInInspector")) continue;
            std::optional<FieldForm> form = describe(fieldOf(contents, *field), depth);
            if (!form) continue;
            form->name = field->name;
            applyAttributes(*form, attributes);
            members.push_back(*std::move(form));
        }
        return members;
    }

    std::optional<FieldForm> describe(csharp::Value variable, int depth) {
        if (depth > kMaxSavedDepth || ++count_ > kMostFormParts) return std::nullopt;
        csharp::Type& type = variable.type();
        csharp::Object* object = variable.object();
        if (type.is(csharp::TypeKind::String))
            return FieldForm{.kind = Kind::Text,
                             .text = object ? csharp::toUtf8(object->text()) : ""};
        if (elementOf(type)) return describeList(variable, depth);
        if (isEntity(world_, type)) {
            return FieldForm{.kind = Kind::Reference,
                             .refersTo = referenceKindOf(world_, type),
                             .needsRenderTexture = &type == world_.classNamed("RenderTexture")};
        }
        if (!isRecord(type)) return describeScalar(variable);
        if (auto form = type.isFromLibrary ? describeEngineStruct(variable) : std::nullopt)
            return form;
        FieldForm form{.kind = Kind::Record};
        if (!type.isReference() || object != nullptr)
            form.parts = membersOf(object ? object->unboxed() : variable, depth + 1);
        return form;
    }

private:
    /// None unless all of it can be shown, since it is written as a whole.
    std::optional<FieldForm> describeList(csharp::Value variable, int depth) {
        FieldForm form{.kind = Kind::List};
        const auto add = [&](std::vector<FieldForm>& forms, csharp::Value item) {
            if (auto described = describe(item, depth + 1)) forms.push_back(*std::move(described));
        };
        size_t count = 0;
        csharp::Object* items =
            variable.object() ? csharp::Runtime::itemsOf(*variable.object(), count) : nullptr;
        for (size_t i = 0; i < count; ++i) add(form.parts, items->element(i));
        const csharp::Root list = world_.runtime.root(variable.object());
        variable.setObject(nullptr);
        if (csharp::Object* fresh = world_.runtime.resetSequence(variable, 1))
            add(form.newItem, fresh->element(0));
        variable.setObject(list.get());
        return form.newItem.empty() ? std::nullopt : std::optional(std::move(form));
    }

    static FieldForm describeScalar(csharp::Value variable) {
        csharp::Type& type = variable.type();
        FieldForm form{.kind = isFloating(type.kind) ? Kind::Number : Kind::Integer,
                       .numbers = {variable.number().value_or(0)}};
        if (type.is(csharp::TypeKind::Bool)) form.kind = Kind::Switch;
        if (!type.is(csharp::TypeKind::Enum)) return form;
        form.kind = Kind::Enum;
        form.text = std::to_string(*variable.integer());
        for (csharp::Field* member : type.fields()) {
            form.options.emplace_back(member->name);
            if (member->constant().scalar.integer == variable.integer()) form.text = member->name;
        }
        return form;
    }

    /// Those that files spell in a way of their own.
    static std::optional<FieldForm> describeEngineStruct(csharp::Value variable) {
        const std::string_view name = variable.type().name;
        const auto formOf = [](Kind kind, std::vector<double> numbers) {
            return FieldForm{.kind = kind, .numbers = std::move(numbers)};
        };
        if (name == "Color") return formOf(Kind::Color, doublesOf(variable.as<Vec4>()));
        if (name == "Color32")
            return formOf(Kind::Color, doublesOf(glm::unpackUnorm4x8(variable.as<uint32_t>())));
        if (name == "Quaternion")
            return formOf(Kind::Vector,
                          doublesOf(scene::eulerAnglesOf(variable.as<scene::Quat>())));
        if (name == "LayerMask")
            return formOf(Kind::Layers, {static_cast<double>(variable.as<uint32_t>())});
        if (!name.starts_with("Vector") && name != "Rect") return std::nullopt;
        FieldForm form{.kind = Kind::Vector};
        for (csharp::Field* field : variable.type().fields()) {
            if (!field->isStatic && !field->isConstant)
                form.numbers.push_back(variable.field(*field).number().value_or(0));
        }
        return form;
    }

    World& world_;
    size_t count_ = 0;
};

}  // namespace

std::vector<FieldForm> describeMembers(World& world, csharp::Object& object) {
    return FieldDescriber(world).membersOf(object.unboxed(), 0);
}

std::optional<FieldForm> describeValue(World& world, csharp::Value variable) {
    return FieldDescriber(world).describe(variable, 0);
}

std::vector<FieldForm> describeFields(const scene::Script& script, scene::Scene scene,
                                      render::Renderer& renderer, shaderlab::Compiler& compiler,
                                      const Files& files) {
    // Playing the script reports the same faults.
    Diagnostics ignored;
    World world(scene, renderer, compiler, files, ignored, unityEngine(),
                dialectOf(compiler.unityVersion()));
    world.isEditing = true;
    world.sources.addAll(scene);
    world.runtime.resetBudget();
    csharp::Type* type = world.sources.classOf(script.file, ignored);
    if (type == nullptr || type->isAbstract || !type->derivesFrom(*world.classNamed("Object")))
        return {};
    GameObject* holder = world.hierarchy.add({});
    const Component* component = holder ? world.hierarchy.addComponent(*holder, *type) : nullptr;
    if (component == nullptr) return {};
    const csharp::Root object = world.runtime.root(component->owner());
    for (const scene::SavedValue::Pointer& saved : script.fields)
        readPlainFields(world, *object, *saved);
    return describeMembers(world, *object);
}

}  // namespace shadekiln::script
