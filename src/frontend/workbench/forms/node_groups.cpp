#include "frontend/workbench/editing/asset_edits.h"
#include "frontend/workbench/editing/node_edits.h"
#include "frontend/workbench/forms/groups.h"
#include "frontend/workbench/forms/plain_keys.h"

namespace shadekiln::workbench {
namespace {

using DormantKind = scene::Dormant::Kind;

/// With one that its entry has turned off, which then has no id.
template <typename Component>
std::optional<Component> componentOf(const Form& form, scene::NodeId node, EntryList list,
                                     DormantKind kind) {
    if (const auto* drawn = form.scene().componentOn<Component>(node)) return *drawn;
    const std::optional<YamlPath> entry = form.text().findEntry(node, list);
    const scene::Dormant* dormant = dormantOn(form.scene(), node, kind);
    if (dormant == nullptr || !entry || !form.text().yaml().has(*entry / "enabled"))
        return std::nullopt;
    scene::Scene scratch = form.scene();
    const scene::Dormant::Content content = dormant->load(scratch);
    const auto* component = std::get_if<Component>(&content);
    return component ? std::optional(*component) : std::nullopt;
}

void addTransformField(Form& form, const Place& place, const scene::Node& node, const char* key,
                       Vec3 value, void (*set)(scene::Node&, Vec3)) {
    Field& field = form.addPlain(place, key, vectorField(listOf(value)));
    field.isLive = true;
    field.write = [node, set](SceneText& text, const Json& numbers) {
        scene::Node changed = node;
        set(changed,
            {numbers.at(0).get<float>(), numbers.at(1).get<float>(), numbers.at(2).get<float>()});
        return setTransform(text, changed);
    };
}

Place placeOfNode(const Form& form, scene::NodeId node) {
    return {form.text().findEntry(node), [node](SceneText& text) { return text.entryOf(node); }};
}

void addTransformGroup(Form& form, const scene::Node& node) {
    const LoadedInput& input = form.text().input();
    const Place place = placeOfNode(form, node.id);
    form.addGroup("transform", "transform");
    form.add("name", textField(labelOf(input, node.id))).write =
        [id = node.id, &editor = form.editor()](SceneText& text, const Json& name) {
            Status renamed = renameNode(text, id, name);
            if (renamed) editor.select({name});
            return renamed;
        };
    Field& parent = form.addReference(
        {}, "parent", AssetKind::Node,
        node.parent ? Reference{Reference::Source::Named, labelOf(input, node.parent)}
                    : Reference());
    parent.write = [id = node.id](SceneText& text, const Json& value) {
        return setParent(text, id, nodeLabelled(text.input(), Reference::in(value).name));
    };
    addTransformField(form, place, node, "position", node.local.position,
                      [](scene::Node& own, Vec3 value) { own.local.position = value; });
    addTransformField(form, place, node, "rotation", node.eulerAngles(),
                      [](scene::Node& own, Vec3 value) { own.setEulerAngles(value); });
    addTransformField(form, place, node, "scale", node.local.scale,
                      [](scene::Node& own, Vec3 value) { own.local.scale = value; });
}

void addObjectGroups(Form& form, scene::NodeId node) {
    const auto object =
        componentOf<scene::Object>(form, node, EntryList::Objects, DormantKind::MeshRenderer);
    const std::string_view kind = kindOf(form.text().input(), node);
    if (!object && kind != "empty" && kind != "object") return;
    const Place place = Place::ofEntry(form.text(), node, EntryList::Objects);
    form.addGroup("object", "object");
    if (object) form.addPlain(place, "enabled", switchField(isInScene(*object)));
    Field& mesh =
        form.addReference({}, "mesh", AssetKind::Mesh,
                          referenceTo(object ? object->mesh.get() : nullptr, form.text().folder()));
    mesh.write = [node](SceneText& text, const Json& value) {
        return setMesh(text, node, Reference::in(value));
    };
    if (!object) return;

    const auto useOf = [node](size_t i) {
        return [node, i](SceneText& text) { return materialSlotOf(text, node, i); };
    };
    for (size_t i = 0; i < object->materials.size(); ++i) {
        Field& field = form.add(
            "material",
            referenceField(referenceTo(object->materials[i], form.text()), AssetKind::Material),
            fmt::format("material{}", i));
        field.accepts = AssetKind::Material;
        field.write = [use = useOf(i)](SceneText& text, const Json& value) {
            const Reference chosen = Reference::in(value);
            if (chosen.source != Reference::Source::None)
                return putReference(text, use(text), chosen, AssetKind::Material);
            text.yaml().set(use(text), "{}");
            return Status();
        };
    }
    addPlainKeys(form, place, *object, "");
    std::set<scene::MaterialId> shown;
    for (size_t i = 0; i < object->materials.size(); ++i) {
        if (shown.insert(object->materials[i]).second)
            addMaterialGroup(form, fmt::format("material{}", i), object->materials[i], useOf(i));
    }
}

void addLightGroup(Form& form, const scene::Light& light) {
    const Place place = Place::ofEntry(form.text(), light.node, EntryList::Lights);
    constexpr std::array kHiddenOfType{"cookieSize", "range spotAngle", "spotAngle cookieSize"};
    std::string hidden = kHiddenOfType[static_cast<size_t>(light.type)];
    if (light.shadows == scene::LightShadows::None)
        hidden += " shadowStrength bias normalBias shadowNear";
    form.addGroup("light", "light");
    form.addPlain(place, "enabled", switchField(isInScene(light)));
    addPlainKeys(form, place, light, hidden);
    form.addTexture(place, "cookie",
                    light.type == scene::LightType::Point ? AssetKind::Cube : AssetKind::Texture,
                    light.cookie);
}

void addEffectGroups(Form& form, const scene::Camera& camera, const Place& place) {
    for (size_t i = 0; i < camera.effects.size(); ++i) {
        const auto itemOf = [place, i](SceneText& text) {
            const YamlPath list = place.make(text) / "effects";
            text.makeList(list);
            return list / i;
        };
        const auto use = [itemOf](SceneText& text) {
            const YamlPath item = itemOf(text);
            return text.yaml().has(item / "material") ? item / "material" : item;
        };
        const scene::Effect& effect = camera.effects[i];
        form.addGroup(fmt::format("effect{}", i), "effect").remove = [itemOf](SceneText& text) {
            text.yaml().erase(itemOf(text));
            return Status();
        };
        Field& material = form.addReference({}, "material", AssetKind::Material,
                                            referenceTo(effect.material, form.text()));
        material.write = [use](SceneText& text, const Json& value) {
            return putReference(text, use(text), Reference::in(value), AssetKind::Material);
        };
        // As in Graphics.Blit, -1 is all passes.
        form.add("pass", numberField(effect.pass.value_or(-1), {-1}, true)).write =
            [itemOf, use](SceneText& text, const Json& value) {
                const std::string name = text.yaml().flowTextAt(use(text));
                const int pass = value;
                text.yaml().set(
                    itemOf(text),
                    pass < 0 ? name : fmt::format("{{material: {}, pass: {}}}", name, pass));
                return Status();
            };
        addMaterialGroup(form, fmt::format("effectMaterial{}", i), effect.material, use);
    }
}

void addReplacementFields(Form& form, const scene::Camera& camera, const Place& place) {
    const scene::Replacement now = camera.replacement.value_or(scene::Replacement());
    form.addReference(place, "replacement", AssetKind::Shader,
                      referenceTo(now.shader.get(), form.text().folder()));
    if (!now.shader) return;
    form.add("replacementTag", textField(now.tag)).write = [place](SceneText& text,
                                                                   const Json& tag) {
        const YamlPath replacement = place.make(text) / "replacement";
        text.expand(replacement, "shader");
        text.yaml().set(replacement / "tag", save::yamlScalar(tag.get<std::string>()));
        if (tag.get<std::string>().empty()) text.yaml().erase(replacement / "tag");
        return Status();
    };
}

void addCameraGroups(Form& form, const scene::Camera& camera) {
    const Place place = Place::ofEntry(form.text(), camera.node, EntryList::Cameras);
    std::string hidden = camera.orthographic ? "fieldOfView" : "orthographicSize";
    if (!camera.target) hidden += " update";
    if (!camera.target || camera.target->shape() != image::Shape::Cube)
        hidden += " faceMask facesPerFrame";
    form.addGroup("camera", "camera");
    form.addTexture(place, "target", AssetKind::Target, camera.target).write =
        [place](SceneText& text, const Json& value) {
            return putReference(text, place.make(text) / "target", Reference::in(value),
                                AssetKind::Target);
        };
    addPlainKeys(form, place, camera, hidden);
    form.addPlain(place, "hdr", switchField(camera.hdr == scene::Hdr::On));
    form.addReference(place, "skybox", AssetKind::Material,
                      referenceTo(camera.skybox, form.text()));
    addReplacementFields(form, camera, place);
    addEffectGroups(form, camera, place);
}

void addProbeGroup(Form& form, const scene::ReflectionProbe& probe) {
    const Place place = Place::ofEntry(form.text(), probe.node, EntryList::Probes);
    form.addGroup("probe", "probe");
    form.addPlain(place, "enabled", switchField(isInScene(probe)));
    form.addTexture(place, "cube", AssetKind::Cube, probe.baked);
    addPlainKeys(form, place, probe, probe.baked ? "resolution update near far cullingMask" : "");
}

/// A field that adds to a list of the entry.
void addAdder(Form& form, const Place& place, const char* key, const char* list, AssetKind kind) {
    form.addReference({}, key, kind, {}).write = [=](SceneText& text, const Json& value) {
        const Reference chosen = Reference::in(value);
        if (chosen.source == Reference::Source::None) return Status();
        const Result<std::string> item = spell(chosen, kind, text);
        if (item) text.addItem(place.make(text) / list, *item);
        return withoutValue(item);
    };
}

}  // namespace

void addNodeGroups(Form& form, scene::NodeId node) {
    const auto* camera = form.scene().componentOn<scene::Camera>(node);
    addTransformGroup(form, form.scene()[node]);
    addObjectGroups(form, node);
    if (const auto light =
            componentOf<scene::Light>(form, node, EntryList::Lights, DormantKind::Light))
        addLightGroup(form, *light);
    if (camera) addCameraGroups(form, *camera);
    if (const auto probe =
            componentOf<scene::ReflectionProbe>(form, node, EntryList::Probes, DormantKind::Probe))
        addProbeGroup(form, *probe);
    addScriptGroups(form, node);

    form.addGroup("motion", "motion");
    addPlainKeys(form, placeOfNode(form, node), form.scene()[node], "");
    form.addGroup("add", "add");
    addAdder(form, placeOfNode(form, node), "addScript", "scripts", AssetKind::Script);
    if (camera) {
        addAdder(form, Place::ofEntry(form.text(), node, EntryList::Cameras), "addEffect",
                 "effects", AssetKind::Material);
    }
}

}  // namespace shadekiln::workbench
