// Times what one change through the library adds to a frame, and prints Markdown rows.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <optional>
#include <vector>

#include <shadekiln/shadekiln.h>

namespace {

using shadekiln::Scene;
using Change = std::function<void()>;

constexpr int kWidth = 1920;
constexpr int kHeight = 1080;
constexpr int kWarmUpFrames = 30;
constexpr int kRounds = 300;
constexpr float kSway = 0.001f;

template <typename T>
T orExit(shadekiln::Expected<T> result) {
    if (!result) {
        std::fputs(result.error().text.c_str(), stderr);
        std::exit(1);
    }
    return *std::move(result);
}

/// The camera sways, since a frame in which nothing differs would not be drawn again.
double timeFrame(const Scene& scene, const Change& change) {
    const shadekiln::Camera camera = scene.mainCamera();
    const shadekiln::Vector3 position = camera.position();
    camera.setPosition({position.x > 0 ? -kSway : kSway, position.y, position.z});
    const auto start = std::chrono::steady_clock::now();
    change();
    orExit(scene.render(kWidth, kHeight));
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Each changed frame is compared with the unchanged frame just before it, so that a busy machine
/// slows both. `undo` runs between rounds, and its frame is not timed.
void compare(const char* name, const Scene& scene, const Change& change, const Change& undo) {
    const Change nothing = [] {};
    for (int frame = 0; frame < kWarmUpFrames; ++frame) timeFrame(scene, nothing);
    std::vector<double> unchanged;
    std::vector<double> added;
    for (int round = 0; round < kRounds; ++round) {
        unchanged.push_back(timeFrame(scene, nothing));
        added.push_back(timeFrame(scene, change) - unchanged.back());
        timeFrame(scene, undo);
    }
    std::printf("| %s | %.3g | %.3f | %.1f%% |\n", name, median(unchanged), median(added),
                100 * median(added) / median(unchanged));
}

void compareSetFloat(const Scene& scene) {
    const shadekiln::Material material = orExit(scene.material("m500"));
    compare(
        "set a float in one of 1,000 materials", scene,
        [&] { material.setFloat("_Glossiness", 0.9f); },
        [&] { material.setFloat("_Glossiness", 0.1f); });
}

void compareAddAndRemove(const Scene& scene) {
    const shadekiln::Material material = orExit(scene.material("m0"));
    std::optional<shadekiln::Object> object;
    const Change add = [&] {
        object = orExit(scene.addObject("cube", material));
        object->setScale({0.15f, 0.15f, 0.15f});
    };
    const Change remove = [&] { object->remove(); };
    compare("add an object to 5,000", scene, add, remove);
    add();
    compare("remove an object from 5,000", scene, remove, add);
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 3) {
        std::fputs("usage: bench_changes MATERIALS.yaml OBJECTS.yaml\n", stderr);
        return 2;
    }
    compareSetFloat(orExit(Scene::load(arguments[1])));
    compareAddAndRemove(orExit(Scene::load(arguments[2])));
}
