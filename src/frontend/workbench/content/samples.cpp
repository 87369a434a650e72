#include "frontend/workbench/content/samples.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "frontend/workbench/content/embedded.h"
#include "frontend/workbench/content/samples/landscape.h"
#include "frontend/workbench/content/samples/models.h"
#include "frontend/workbench/content/samples/surfaces.h"
#include "frontend/workbench/content/written_bytes.h"
#include "image/codec.h"

namespace shadekiln::workbench {
namespace {

struct Recipe {
    Sample sample;
    std::string (*make)(std::string_view name);
};

template <auto Paint, auto... Arguments>
std::string encoded(std::string_view name) {
    return writtenBytes(image::writeImage, name, Paint(Arguments...));
}

template <auto Build>
std::string built(std::string_view /*name*/) {
    return Build();
}

std::string ofTheExamples(std::string_view name) {
    return std::string(*embeddedFile(fmt::format("examples/assets/{}", name)));
}

constexpr auto kRecipes = std::to_array<Recipe>({
    {{"bricks.jpg"}, encoded<brickColors>},
    {{"bricks-normal.png"}, encoded<brickNormals>},
    {{"bricks-height.png"}, encoded<brickHeights>},
    {{"bricks-mask.png"}, encoded<brickMask>},
    {{"tiles.png"}, ofTheExamples},
    {{"glass-normal.png"}, encoded<glassNormals>},
    {{"noise.png"}, encoded<cloudNoise>},
    {{"ramp-toon.png"}, encoded<toonRamp>},
    {{"ramp-wax.png"}, encoded<waxRamp>},
    {{"ramp-cool-warm.png"}, encoded<coolToWarmRamp>},
    {{"sky-posx.jpg"}, encoded<landscapeFace, 0>},
    {{"sky-negx.jpg"}, encoded<landscapeFace, 1>},
    {{"sky-posy.jpg"}, encoded<landscapeFace, 2>},
    {{"sky-negy.jpg"}, encoded<landscapeFace, 3>},
    {{"sky-posz.jpg"}, encoded<landscapeFace, 4>},
    {{"sky-negz.jpg"}, encoded<landscapeFace, 5>},
    {{"sky.jpg", Sample::Kind::Cube}, encoded<landscapeStrip>},
    {{"teapot.obj", Sample::Kind::Model}, built<teapotModel>},
    {{"knot.obj", Sample::Kind::Model}, built<knotModel>},
    {{"vase.obj", Sample::Kind::Model}, built<vaseModel>},
    {{"arcade.obj", Sample::Kind::Model}, ofTheExamples},
});

constexpr auto kSamples = [] {
    std::array<Sample, kRecipes.size()> all;
    std::ranges::transform(kRecipes, all.begin(), &Recipe::sample);
    return all;
}();

}  // namespace

std::span<const Sample> samples() {
    return kSamples;
}

const Sample* findSample(std::string_view name) {
    const auto found = std::ranges::find(kSamples, name, &Sample::name);
    return found == kSamples.end() ? nullptr : &*found;
}

std::string bytesOf(const Sample& sample) {
    const Sample* listed = findSample(sample.name);
    SHADEKILN_CHECK(listed != nullptr);
    static std::array<std::once_flag, kRecipes.size()> isMade;
    static std::array<std::string, kRecipes.size()> made;
    const size_t index = listed - kSamples.data();
    std::call_once(isMade[index], [&] { made[index] = kRecipes[index].make(sample.name); });
    return made[index];
}

}  // namespace shadekiln::workbench
