#include "frontend/workbench/forms/groups.h"
#include "frontend/workbench/forms/plain_keys.h"
#include "import/scene_file/texture_table.h"

namespace shadekiln::workbench {
namespace {

/// The definition at `path`, which is written with the first change unless it is a mapping there.
Place placeOfDefinition(const YamlPath& path, const std::string& definition) {
    return {path, [path, definition](SceneText& text) {
                if (!text.yaml().is(path, save::YamlText::Kind::Mapping))
                    text.yaml().set(path, definition);
                return path;
            }};
}

bool isMadeFromHeight(const save::YamlText& yaml, const YamlPath& definition) {
    const YamlPath key = definition / "fromHeight";
    return import::parseBoolean(yaml.textAt(key)).value_or(yaml.has(key));
}

Field& addHeightField(Form& form, const Place& place, bool isOn, const std::string& id) {
    Field& field = form.add("fromHeight", switchField(isOn), id);
    field.write = [place](SceneText& text, const Json& value) {
        const YamlPath definition = place.make(text);
        text.yaml().set(definition / "type", "normal");
        text.yaml().set(definition / "fromHeight", value ? "true" : "false");
        return Status();
    };
    return field;
}

/// A texture that nothing uses is not in the scene, so its values are taken from its definition.
class TextureFields {
public:
    /// `definition` is in YAML.
    TextureFields(Form& form, const YamlPath& path, const std::string& definition)
        : form_(form),
          path_(path),
          values_({}, definition),
          place_(placeOfDefinition(path, definition)) {}

    void addAll() {
        const bool isTarget = values_.has("renderTexture") || values_.has("renderCube");
        isTarget ? addTarget() : addPictures();
        const bool clamps = isTarget || values_.textAt("type") == "cookie";
        addChoice("wrap", clamps ? "clamp" : "repeat", import::kWraps);
        addChoice("filter", "bilinear", import::kFilters);
        addNumber("anisotropy", 1, {1, 16}, true);
        addSwitch("mipmaps", !isTarget);
        addNumber("mipBias", 0, {-16, 16}, false);
    }

private:
    void addChoice(const char* key, std::string_view usual, const auto& choices) {
        const YamlPath path = key;
        const std::string given =
            values_.textAt(values_.sizeAt(path) > 0 ? path / size_t{0} : path);
        for (const auto& each : choices) {
            if (equalsIgnoringCase(each.name, given)) usual = each.name;
        }
        form_.addPlain(place_, key, choiceField(usual, KeyDescriber::wordsOf(choices)));
    }
    void addSwitch(const char* key, bool usual) {
        form_.addPlain(place_, key,
                       switchField(import::parseBoolean(values_.textAt(key)).value_or(usual)));
    }
    double numberAt(const YamlPath& path, double usual) const {
        return parseNumber(values_.textAt(path)).value_or(usual);
    }
    void addNumber(const char* key, double usual, import::Range range, bool isWhole) {
        form_.addPlain(place_, key, numberField(numberAt(key, usual), range, isWhole));
    }

    void addTarget() {
        constexpr import::Range kSizes{1, image::kMaxSize};
        const bool isCube = values_.has("renderCube");
        const YamlPath key = isCube ? "renderCube" : "renderTexture";
        const double side = numberAt(key, 1);
        const std::array size{numberAt(key / size_t{0}, side), numberAt(key / size_t{1}, side)};
        const std::array keys{isCube ? "size" : "width", "height"};
        for (size_t i = 0; i < (isCube ? 1 : 2); ++i) {
            form_.add(keys[i], numberField(size[i], kSizes, true)).write =
                [place = place_, key, size, i, isCube](SceneText& text, const Json& value) {
                    std::array wanted = size;
                    wanted[i] = value;
                    text.yaml().set(place.make(text) / key.steps.front(),
                                    isCube ? fmt::format("{:.0f}", wanted[0])
                                           : fmt::format("[{:.0f}, {:.0f}]", wanted[0], wanted[1]));
                    return Status();
                };
        }
        addChoice("format", "rgba8", import::kTargetFormats);
        addChoice("antiAliasing", "1", import::kSampleCounts);
    }

    void addFile(const std::string& key, const YamlPath& within) {
        const Reference file =
            referenceIn(form_.text(), values_.textAt(within), AssetKind::Picture);
        Field& field = form_.addReference({}, key, AssetKind::Picture, file);
        if (file.source == Reference::Source::File)
            field.description["preview"] =
                fmt::format("{}:{}", form_.editor().document().revision(), file.name);
        field.write = [place = place_, within](SceneText& text, const Json& value) {
            YamlPath path = place.make(text);
            for (const YamlPath::Step& step : within.steps) path = path / step;
            return putReference(text, path, Reference::in(value), AssetKind::Picture);
        };
    }

    void addPictures() {
        constexpr std::array kFaces{"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
        for (size_t i = 0; i < std::min(values_.sizeAt("cube"), kFaces.size()); ++i)
            addFile(kFaces[i], YamlPath("cube") / i);
        for (const char* key : {"file", "cube", "asset"}) {
            if (values_.is(key, save::YamlText::Kind::Scalar)) addFile("file", key);
        }
        const std::string source = values_.textAt(values_.has("cube") ? "cube" : "file");
        if (values_.has("asset") || import::isTextureAsset(source)) return;

        const bool isFromHeight = isMadeFromHeight(values_, {});
        if (!isFromHeight) addChoice("type", "default", import::kTextureTypes);
        if (!values_.has("cube")) addHeightFields(isFromHeight);
        addSwitch("srgb", true);
        addChoice("alpha", "input", import::kAlphaSources);
    }

    void addHeightFields(bool isOn) {
        addHeightField(form_, place_, isOn, "");
        if (!isOn) return;
        const Place height{path_ / "fromHeight", [place = place_](SceneText& text) {
                               YamlPath path = place.make(text) / "fromHeight";
                               if (!text.yaml().is(path, save::YamlText::Kind::Mapping))
                                   text.yaml().set(path, "{}");
                               return path;
                           }};
        const YamlPath within = "fromHeight";
        form_
            .addPlain(height, "bumpiness",
                      numberField(numberAt(within / "bumpiness", image::HeightSettings().bumpiness),
                                  {0, 1}))
            .description["isIndented"] = true;
        const bool isSharp = !isAmong(toLower(values_.textAt(within / "filter")), "sobel smooth");
        Json& filter = form_
                           .addPlain(height, "filter",
                                     choiceField(isSharp ? "sharp" : "sobel",
                                                 KeyDescriber::wordsOf(import::kHeightFilters)))
                           .description;
        filter["id"] = "texture.heightFilter";
        filter["key"] = "heightFilter";
        filter["isIndented"] = true;
    }

    Form& form_;
    YamlPath path_;
    save::YamlText values_;
    Place place_;
};

/// One that gives a picture what its first slot gives it now.
std::string definitionOfPicture(const Form& form, const Path& file) {
    const std::string path = save::yamlScalar(form.text().pathOf(file));
    for (const scene::Material& material : form.scene().materials()) {
        for (const auto& [name, value] : material.properties) {
            const auto* slot = std::get_if<scene::TextureSlot>(&value);
            if (slot == nullptr || !slot->texture ||
                !form.text().folder().files().isSameFile(slot->texture->origin.file, file))
                continue;
            return fmt::format("{{{}: {}{}}}",
                               slot->texture->shape() == image::Shape::Cube ? "cube" : "file", path,
                               slot->texture->isNormalMap ? ", type: normal" : "");
        }
    }
    return fmt::format("{{{}: {}}}", extensionOf(file) == ".cubemap" ? "cube" : "file", path);
}

}  // namespace

void addHeightSwitch(Form& form, const scene::TexturePointer& texture, const std::string& id) {
    const scene::TextureOrigin& origin = texture->origin;
    if (origin.file.empty() || origin.isUnityAsset) return;
    const YamlPath path =
        YamlPath("textures") /
        (origin.definition.empty() ? form.text().pathOf(origin.file) : origin.definition);
    addHeightField(form, placeOfDefinition(path, definitionOfPicture(form, origin.file)),
                   isMadeFromHeight(form.text().yaml(), path), id)
        .description["isIndented"] = true;
}

void addTextureGroup(Form& form, const std::string& name) {
    const save::YamlText& yaml = form.text().yaml();
    YamlPath path = YamlPath("textures") / name;
    const Result<Path> file = form.text().folder().toRead(name);
    const bool isPicture = !yaml.has(path) && file && form.text().folder().files().isFile(*file);
    // With its path for a name, a definition reaches all that name the picture.
    if (isPicture) path = YamlPath("textures") / form.text().pathOf(*file);
    if (!isPicture && !yaml.has(path)) return;

    form.addGroup("texture", "texture", name);
    if (!isPicture) addAssetNameField(form, NamedKind::Texture, name);
    std::string definition =
        yaml.has(path) ? yaml.flowTextAt(path) : definitionOfPicture(form, *file);
    if (yaml.is(path, save::YamlText::Kind::Scalar))
        definition = fmt::format("{{file: {}}}", definition);
    TextureFields(form, path, definition).addAll();
}

}  // namespace shadekiln::workbench
