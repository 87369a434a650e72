#include "import/scene_file/scene_settings.h"

#include "import/scene_file/keys.h"

namespace shadekiln::import {
namespace {

using scene::AmbientMode;
using scene::FogMode;

void readHarmonics(ValueReader& reader, const Value& value, std::array<Vec3, 9>& harmonics) {
    if (value.items().size() != harmonics.size()) {
        reader.wrongType(value, "a list of 9 colours");
        return;
    }
    for (size_t i = 0; i < harmonics.size(); ++i) {
        harmonics[i] = reader.vector(value.items()[i], 3, 3).value_or(Vec4(0));
    }
}

void readAmbient(ValueReader& reader, const Value& value, scene::Ambient& ambient) {
    if (value.isText() && !value.text().starts_with('#') && !value.number()) {
        ambient.mode = reader.choice(value, kAmbientModes).value_or(ambient.mode);
        return;
    }
    if (!value.isMapping()) {
        ambient.mode = AmbientMode::Flat;
        ambient.sky = reader.color(value).value_or(Vec4(0));
        return;
    }
    if (value.find("sky") || value.find("equator") || value.find("ground")) {
        ambient.mode = AmbientMode::Gradient;
    }
    Fields fields(reader, value);
    visitKeys(fields, ambient);
    if (const Value* baked = fields.take("baked"))
        readHarmonics(reader, *baked, ambient.baked.emplace());
    fields.finish();
}

void readFog(ValueReader& reader, const Value& value, scene::Fog& fog) {
    if (value.isText()) {
        fog.mode = reader.choice(value, kFogModes).value_or(fog.mode);
        return;
    }
    const Value* distance = value.find("end") ? value.find("end") : value.find("start");
    fog.mode = distance ? FogMode::Linear : FogMode::ExponentialSquared;
    Fields fields(reader, value);
    visitKeys(fields, fog);
    fields.finish();
    if (distance && fog.mode == FogMode::Linear && fog.end <= fog.start) {
        reader.error(*distance, "out-of-range", "the fog's end ({}) must be beyond its start ({})",
                     fog.end, fog.start);
    }
}

void readShadowSettings(ValueReader& reader, const Value& value, scene::ShadowSettings& shadows) {
    Fields fields(reader, value);
    visitKeys(fields, shadows);
    fields.integer("resolution", shadows.resolution, {16, image::kMaxSize});
    fields.finish();
}

}  // namespace

std::optional<scene::ColorSpace> readColorSpace(Fields& fields) {
    std::optional<scene::ColorSpace> colorSpace;
    fields.choice("colorSpace", colorSpace, kColorSpaces);
    return colorSpace;
}

void readSceneSettings(ValueReader& reader, Fields& fields, scene::Settings& settings) {
    visitKeys(fields, settings);
    fields.integer("maximumLod", settings.maximumLod, {0, 1'000'000});
    if (const Value* value = fields.take("ambient")) readAmbient(reader, *value, settings.ambient);
    if (const Value* value = fields.take("fog")) readFog(reader, *value, settings.fog);
    if (const Value* value = fields.take("shadows"))
        readShadowSettings(reader, *value, settings.shadows);
}

}  // namespace shadekiln::import
