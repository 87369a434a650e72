// A mirror ball moves through a scene, and its cubemap is redrawn in every frame: the usual script
// for a real-time environment map, with a class in the place of the MonoBehaviour.
//
//     live_reflection examples/reflection/reflection.yaml FOLDER

#include <cstdio>
#include <string>

#include <shadekiln/shadekiln.h>

namespace {

using shadekiln::Outcome;

/// While it lives, the object's `_Cube` shows what surrounds the object.
class LiveReflection {
public:
    LiveReflection(const shadekiln::Scene& scene, const shadekiln::Object& mirror,
                   shadekiln::Material material, shadekiln::Texture cube)
        : material_(std::move(material)),
          baked_(material_.texture("_Cube")),
          cube_(std::move(cube)),
          camera_(scene.addCamera()) {
        // The mirror gets a layer of its own, or the camera would look at the inside of it.
        mirror.setLayer(1);
        camera_.setCullingMask(1U << 0);
        camera_.setClipPlanes(0.1f, 100);
        camera_.setParent(mirror);
        material_.setTexture("_Cube", cube_);
    }
    ~LiveReflection() { material_.setTexture("_Cube", baked_); }
    LiveReflection(const LiveReflection&) = delete;
    LiveReflection& operator=(const LiveReflection&) = delete;

    /// Fewer faces in each frame would be cheaper, and lag behind.
    Outcome update(unsigned faceMask = shadekiln::kAllCubeFaces) const {
        return camera_.renderTo(cube_, faceMask);
    }

private:
    shadekiln::Material material_;
    std::optional<shadekiln::Texture> baked_;
    shadekiln::Texture cube_;
    shadekiln::Camera camera_;
};

Outcome savePicture(const shadekiln::Scene& scene, const std::filesystem::path& file) {
    const auto picture = scene.render(640, 360);
    return picture ? picture->save(file) : picture.error();
}

Outcome play(const shadekiln::Scene& scene, const std::filesystem::path& folder) {
    constexpr int kFrames = 4;
    constexpr float kDeltaTime = 0.125f;
    constexpr float kSpeed = 2;

    const auto ball = scene.object("ball");
    if (!ball) return ball.error();
    const auto chrome = ball->material();
    if (!chrome) return chrome.error();
    const auto cube = scene.makeRenderCube(256, {.mipmaps = true});
    if (!cube) return cube.error();

    const LiveReflection reflection(scene, *ball, *chrome, *cube);
    for (int frame = 0; frame < kFrames; ++frame) {
        // Update, as if a key were held down.
        scene.setTime(static_cast<float>(frame) * kDeltaTime, kDeltaTime);
        shadekiln::Vector3 position = ball->position();
        position.z += kSpeed * kDeltaTime;
        ball->setPosition(position);

        // LateUpdate, once everything has moved.
        if (Outcome drawn = reflection.update(); !drawn) return drawn;
        const std::string name = "live" + std::to_string(frame) + ".png";
        if (Outcome saved = savePicture(scene, folder / name); !saved) return saved;
    }
    return cube->saveCube(folder / "surroundings.png");
}

Outcome run(const std::filesystem::path& sceneFile, const std::filesystem::path& folder) {
    const auto scene = shadekiln::Scene::load(sceneFile);
    if (!scene) return scene.error();
    Outcome outcome = play(*scene, folder);
    // The script has ended, so the ball shows its baked cubemap again.
    if (outcome) outcome = savePicture(*scene, folder / "baked.png");
    for (const shadekiln::Message& message : scene->messages())
        std::fputs(message.text.c_str(), stderr);
    return outcome;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("usage: live_reflection SCENE FOLDER\n", stderr);
        return 2;
    }
    const Outcome outcome = run(argv[1], argv[2]);
    if (!outcome) std::fputs(outcome.error().text.c_str(), stderr);
    return outcome ? 0 : 1;
}
