#include "render/pipeline/lighting/environment.h"

#include <algorithm>
#include <cmath>

#include "image/srgb.h"
#include "render/core/color.h"
#include "render/pipeline/frame/blit.h"
#include "render/pipeline/lighting/sky.h"

namespace shadekiln::render {
namespace {

constexpr int kAmbientFaceSize = 32;
/// Shaders read the level `6 p (1.7 - 0.7 p)` for the perceptual roughness p.
constexpr int kRoughestLevel = 6;

/// Unity blurs a real-time probe for the roughness that reads each level, but spreads the levels of
/// a baked cube evenly.
enum class Convolution : uint8_t { Baked, RealTime };

float roughnessOfLevel(int level, int levels, Convolution convolution) {
    if (level == 0) return 0;
    if (convolution == Convolution::Baked)
        return static_cast<float>(level) / static_cast<float>(levels - 1);
    const float share = static_cast<float>(level) / kRoughestLevel;
    return (1.7f - std::sqrt(1.7f * 1.7f - 4 * 0.7f * share)) / (2 * 0.7f);
}

bool hasSky(const Frame& frame) {
    return frame.scene.find(frame.settings.skybox) != nullptr;
}

Target borrowFloatCube(const Frame& frame, int size, int levels) {
    return frame.resources.borrowTarget(
        {image::Shape::Cube, image::Format::Rgba16F, size, size, image::kCubeFaceCount, levels});
}

/// If the device has failed, the frame's end reports it; until then black will do.
image::CubeFaces facesOrBlack(device::Device& device, device::Texture& cube) {
    if (Result<image::CubeFaces> faces = readFaces(device, cube)) return *std::move(faces);
    image::CubeFaces black;
    black.fill(image::Image(cube.info().width, cube.info().height, cube.info().format));
    return black;
}

std::vector<image::Image> blurLevel(const Frame& frame, const device::Texture& sharp, int level,
                                    float roughness) {
    const Target blurred = borrowFloatCube(frame, sharp.info().width >> level, 1);
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        Canvas canvas(frame.device(), frame.inputs,
                      device::ColorAttachment{{blurred.get(), face}, Vec4(0)}, {});
        canvas.inputs().purpose = Purpose::Reflection;
        const Vec3 corner = image::cubeDirection(face, {0, 0});
        BuiltinValues& values = canvas.inputs().values;
        values.set(Builtin::BlurFace, Vec4(corner, roughness), 0);
        values.set(Builtin::BlurFace, Vec4(image::cubeDirection(face, {1, 0}) - corner, 0), 1);
        values.set(Builtin::BlurFace, Vec4(image::cubeDirection(face, {0, 1}) - corner, 0), 2);
        blit(frame, canvas, frame.materials.internal("Hidden/Kiln/BlurReflection"),
             SampledTexture::clamped(sharp, image::Filter::Trilinear));
        canvas.finish();
    }
    const image::CubeFaces faces = facesOrBlack(frame.device(), *blurred);
    return {faces.begin(), faces.end()};
}

std::unique_ptr<device::Texture> blur(const Frame& frame, const device::Texture& sharp,
                                      Convolution convolution = Convolution::Baked) {
    const int size = sharp.info().width;
    const int levels = std::min(kRoughestLevel + 1, image::fullLevelCount(size, size));
    image::TextureData data{image::Shape::Cube};
    for (int level = 0; level < levels; ++level) {
        data.levels.push_back(
            blurLevel(frame, sharp, level, roughnessOfLevel(level, levels, convolution)));
    }
    return frame.device().createTexture(data);
}

Target drawProbe(const Frame& frame, const scene::ReflectionProbe& probe,
                 DrawCubeFace drawCubeFace) {
    scene::Camera camera{.fieldOfView = 90,
                         .nearPlane = probe.nearPlane,
                         .farPlane = probe.farPlane,
                         .cullingMask = probe.cullingMask};
    if (probe.background) {
        camera.clearFlags = scene::ClearFlags::Color;
        camera.background = *probe.background;
    }
    Target cube = borrowFloatCube(frame, probe.resolution,
                                  image::fullLevelCount(probe.resolution, probe.resolution));
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        drawCubeFace(frame, camera, frame.poses[probe.node].position(), {cube.get(), face}, 1);
    }
    frame.device().generateMipmaps(*cube);
    return cube;
}

}  // namespace

const SphericalHarmonics& Environment::ambient(const Frame& frame) {
    if (ambient_) return *ambient_;
    const scene::Ambient& settings = frame.settings.ambient;
    SphericalHarmonics harmonics;
    if (settings.mode == scene::AmbientMode::Skybox && (settings.baked || hasSky(frame))) {
        harmonics = skyLight(frame);
        harmonics.scale(image::gammaToLinear(settings.intensity));
    } else if (settings.mode == scene::AmbientMode::Gradient) {
        harmonics = SphericalHarmonics::fromGradient(
            toLinear(settings.sky), toLinear(settings.equator), toLinear(settings.ground));
    } else {
        harmonics.addUniform(toLinear(settings.sky));
    }
    return ambient_.emplace(harmonics);
}

Vec4 Environment::indirectSpecular(const Frame& frame) {
    const float intensity = frame.settings.reflectionIntensity;
    Vec3 color = skyLight(frame).mean() * intensity;
    if (frame.settings.colorSpace == scene::ColorSpace::Gamma) {
        for (int i = 0; i < 3; ++i) color[i] = image::linearToGamma(color[i]);
    }
    return {color, intensity};
}

SampledTexture Environment::reflection(const Frame& frame, const scene::ReflectionProbe* probe) {
    // A probe sees one bounce of light: in its picture, objects reflect only the sky.
    if (drawingProbe_) probe = nullptr;
    if (probe == nullptr && !frame.settings.reflection && !hasSky(frame))
        return frame.textures.sample(blackCube());

    std::unique_ptr<device::Texture>& cube = reflections_[probe ? probe->id : scene::ProbeId()];
    if (!cube) cube = makeReflection(frame, probe);
    SampledTexture sampled = SampledTexture::clamped(*cube, image::Filter::Trilinear);
    const float intensity = probe ? probe->intensity : frame.settings.reflectionIntensity;
    sampled.hdrDecode.x = toWorkingSpace(Vec4(intensity), frame.settings.colorSpace).x;
    return sampled;
}

void Environment::expireProbes(const scene::Scene& scene, scene::Revision since) {
    std::erase_if(reflections_, [&](const auto& entry) {
        const scene::ProbeId id = entry.first;
        return id &&
               (!scene.find(id) || scene[id].everyFrame || scene.probes().revisionOf(id) > since);
    });
}

std::unique_ptr<device::Texture> Environment::makeReflection(const Frame& frame,
                                                             const scene::ReflectionProbe* probe) {
    if (const scene::TexturePointer& given = probe ? probe->baked : frame.settings.reflection) {
        const device::Texture& sharp = *frame.textures.sample(given).binding.texture;
        return blur(frame, sharp.info().shape == image::Shape::Cube
                               ? sharp
                               : frame.resources.texture(blackCube()));
    }
    if (probe == nullptr) return blur(frame, *drawSkyCube(frame, frame.settings.skyReflectionSize));

    drawingProbe_ = true;
    const Target seen = drawProbe(frame, *probe, drawCubeFace_);
    drawingProbe_ = false;
    return blur(frame, *seen, Convolution::RealTime);
}

Target Environment::drawSkyCube(const Frame& frame, int size) {
    // The sun is a light of its own, so its disc would count twice.
    PreparedMaterial& sky = frame.materials.withoutKeywords(frame.settings.skybox, "_SUNDISK_");
    Target cube = borrowFloatCube(frame, size, image::fullLevelCount(size, size));
    const scene::Camera camera;
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        const View view = cubeFaceView(face, Vec3(0), camera.nearPlane, camera.farPlane);
        Canvas canvas(frame.device(), frame.inputs,
                      device::ColorAttachment{{cube.get(), face}, Vec4(0)}, {});
        canvas.inputs().purpose = Purpose::Reflection;
        setCameraValues(canvas.inputs().values, view, size, size);
        drawSky(frame, canvas, sky, view, camera.fieldOfView);
        canvas.finish();
    }
    frame.device().generateMipmaps(*cube);
    return cube;
}

const SphericalHarmonics& Environment::skyLight(const Frame& frame) {
    if (skyLight_) return *skyLight_;
    if (const auto& baked = frame.settings.ambient.baked) return skyLight_.emplace(*baked);
    if (!hasSky(frame)) return skyLight_.emplace();
    image::CubeFaces faces = facesOrBlack(frame.device(), *drawSkyCube(frame, kAmbientFaceSize));
    for (image::Image& face : faces) toLinearLight(face, frame.settings.colorSpace);
    return skyLight_.emplace(SphericalHarmonics::fromCube(faces));
}

}  // namespace shadekiln::render
