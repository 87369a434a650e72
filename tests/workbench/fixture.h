#pragma once

#include <gmock/gmock.h>

#include "frontend/workbench/workbench.h"
#include "tests/support/temporary_folder.h"

namespace shadekiln::workbench {

/// Draws `result`, an expression of the properties and `uv`.
std::string shaderText(std::string_view result);

constexpr const char* kUsualResult = "_Color * _Level * TINT * tex2D(_MainTex, uv)";
/// Flat.shader fills its picture.
constexpr const char* kWallScene =
    "objects: [{name: wall, mesh: quad, material: Flat.shader, scale: 20}]\n";

Json fileNamed(std::string_view name);
Json assetNamed(std::string_view name);

/// A workbench on a folder of its own, with the test in the place of its page and of its thread.
class WorkbenchTest : public testing::Test {
protected:
    static constexpr int kSide = 48;
    /// What passes with each `picture`.
    static constexpr std::chrono::milliseconds kTick{250};

    WorkbenchTest();

    Path pathOf(const Path& name) const { return folder.path() / name; }
    /// Each write gets a later time, however coarse the disk's clock is.
    Path write(const Path& name, std::string_view bytes);
    void writePicture(const Path& name, Vec4 left, Vec4 right);
    std::string saved(const Path& name) const;

    void open(const Path& input, stage::InputOptions loading = {.stage = stage::StageKind::Empty});

    /// Expects it to succeed, and returns its result. The `form` is the present one, unless given.
    Json call(std::string_view method, Json params = Json::object(), std::string bytes = "");
    /// The code of its error, or "" if it has none.
    std::string refusal(std::string_view method, Json params = Json::object());
    std::string textOf(std::string_view name) { return call("readText", {{"path", name}})["text"]; }
    std::string sceneText() { return textOf(state["workspace"]["input"].get<std::string>()); }

    /// Asks for a picture, and returns the newest once the disk has been looked at.
    const image::Image& picture();
    /// The middle of that.
    Vec3 middle() { return picture().pixel(size / 2, size / 2); }
    testing::AssertionResult shows(Vec3 color);
    /// What `render` makes of a saved file. It must give no message.
    image::Image rendered(const Path& name, stage::InputOptions loading = {}) const;

    int idOf(std::string_view node) const;
    void select(std::string_view node) {
        call("select", {{"selection", {{"kind", "node"}, {"id", idOf(node)}}}});
    }
    /// Null if the inspector has none with this id.
    Json field(std::string_view id) const;
    void set(std::string_view id, Json value) {
        call("setField", {{"id", id}, {"value", std::move(value)}});
    }

    test::TemporaryFolder folder;
    Files disk;
    std::optional<Path> backups;
    int size = kSide;
    std::string whileMoving = "exact";
    Json state;
    Json marks;  ///< The description of the last picture.
    int pictureCount = 0;
    std::set<std::string> changedFiles;
    std::string resultBytes;

private:
    Json answerTo(std::string_view method, Json params, std::string bytes);
    void take(const std::string& bytes);

    Outbox outbox_{[this](const std::string& bytes) { take(bytes); }};
    std::optional<Workbench> workbench_;
    Json answer_;
    image::Image picture_;
    SteadyClock::time_point now_ = SteadyClock::now() + std::chrono::hours(1);
    int writeCount_ = 0;
};

/// In steps of 1/255.
float largestDifference(const image::Image& a, const image::Image& b);

}  // namespace shadekiln::workbench
