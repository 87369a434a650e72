#include "frontend/workbench/forms/groups.h"
#include "frontend/workbench/forms/plain_keys.h"

namespace shadekiln::workbench {
namespace {

/// A mapping at the top. Its mode is spelled out, since the reader would else guess it from the
/// other keys.
Place placeWithMode(const char* key, std::string mode, const char* shortKey) {
    return {YamlPath(key), [key, mode = std::move(mode), shortKey](SceneText& text) {
                save::YamlText& yaml = text.yaml();
                const std::string given = toLower(yaml.textAt(key));
                const bool isWord = !given.empty() && given.front() >= 'a' && given.front() <= 'z';
                text.expand(key, isWord ? "mode" : shortKey);
                yaml.set(YamlPath(key) / "mode", mode);
                return YamlPath(key);
            }};
}

template <typename Part>
void addPartOfSettings(Form& form, const Place& place, Part scene::Settings::* member,
                       std::string_view hidden) {
    addPlainKeys(form, place, form.scene().settings().*member, hidden,
                 [member](scene::Scene& scene, const auto& edit) {
                     Part part = scene.settings().*member;
                     edit(part);
                     return scene.set(member, part);
                 });
}

void addSkyGroups(Form& form) {
    const scene::Settings& settings = form.scene().settings();
    const Place top = Place::at({});
    form.addGroup("sky", "sky");
    form.addReference(top, "skybox", AssetKind::Material, referenceTo(settings.skybox, form.text()))
        .write = [](SceneText& text, const Json& value) {
        return putReference(text, "skybox", Reference::in(value), AssetKind::Material);
    };
    const scene::Light* sun = form.scene().find(settings.sun);
    form.addReference(
        top, "sun", AssetKind::Node,
        sun ? Reference{Reference::Source::Named, labelOf(form.text().input(), sun->node)}
            : Reference());
    form.addTexture(top, "reflection", AssetKind::Cube, settings.reflection);
    addMaterialGroup(form, "skybox", settings.skybox,
                     [](SceneText&) { return YamlPath("skybox"); });
}

}  // namespace

void addSettingsGroups(Form& form) {
    const scene::Settings& settings = form.scene().settings();
    addSkyGroups(form);

    constexpr std::array kHiddenOfAmbient{"sky equator ground", "intensity",
                                          "equator ground intensity"};
    form.addGroup("ambient", "ambient");
    addPartOfSettings(
        form,
        placeWithMode("ambient", save::wordFor(settings.ambient.mode, import::kAmbientModes),
                      "sky"),
        &scene::Settings::ambient, kHiddenOfAmbient[static_cast<size_t>(settings.ambient.mode)]);

    constexpr std::array kHiddenOfFog{"color density start end", "density", "start end",
                                      "start end"};
    form.addGroup("fog", "fog");
    addPartOfSettings(
        form, placeWithMode("fog", save::wordFor(settings.fog.mode, import::kFogModes), "mode"),
        &scene::Settings::fog, kHiddenOfFog[static_cast<size_t>(settings.fog.mode)]);

    form.addGroup("shadows", "shadows");
    addPartOfSettings(form, Place::at("shadows"), &scene::Settings::shadows, "");
    const std::optional<int> resolution = settings.shadows.resolution;
    Field& size = form.addPlain(Place::at("shadows"), "resolution",
                                choiceField(resolution ? std::to_string(*resolution) : "auto",
                                            {"auto", "256", "512", "1024", "2048", "4096"}));
    size.write = [write = size.write](SceneText& text, const Json& value) {
        if (value != "auto") return write(text, value);
        text.yaml().erase(YamlPath("shadows") / "resolution");
        return Status();
    };

    form.addGroup("quality", "quality");
    form.addPlain(Place::at({}), "colorSpace",
                  choiceField(save::wordFor(settings.colorSpace, import::kColorSpaces),
                              KeyDescriber::wordsOf(import::kColorSpaces)));
    addPlainKeys(form, Place::at({}), settings, "", [](scene::Scene& scene, const auto& edit) {
        scene::Settings changed = scene.settings();
        edit(changed);
        return scene.setSettings(std::move(changed));
    });
}

}  // namespace shadekiln::workbench
