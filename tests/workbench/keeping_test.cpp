#include <random>
#include <thread>

#include "fixture.h"
#include "frontend/workbench/files/text_merge.h"
#include "host/memory_file_system.h"

namespace shadekiln::workbench {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(TextMerge, KeepsBothUnlessTheyChangeOneWord) {
    const auto merged = [](auto... texts) {
        const MergedText result = mergeTexts(texts...);
        return result.text + (result.hasBoth ? "" : "!");
    };
    EXPECT_EQ(merged("a: [1, 2]\n", "a: [1, 2\n", "a: [7, 2]\n"), "a: [7, 2\n");
    EXPECT_EQ(merged("a: 0.5\n", "a: 0.55\n", "a: 1.5\n"), "a: 0.55\n!");
    EXPECT_EQ(merged("a\nb\n", "x\nb\n", "x\nb\nc\n"), "x\nb\nc\n");
    EXPECT_EQ(merged("a:\n", "a:\nb", "a:\nc: 1\n"), "a:\nc: 1\nb");
    EXPECT_EQ(merged("[a]", "[a] #", "[a]\nc: 1"), "[a] #\nc: 1");
    EXPECT_EQ(merged("漫", "漠", "漫"), "漠");
    EXPECT_EQ(merged("", "a", ""), "a");
}

TEST(TextMerge, JoinsAnyChangesOfLinesThatLieApart) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        std::array<std::string, 4> texts;  // The base, mine, theirs, and both.
        for (int line = 0; line < 12; ++line) {
            const std::string old = fmt::format("key{}: {}\n", line, random() % 10);
            const std::array changes{std::string(), old + fmt::format("new{}:\n", line),
                                     fmt::format("key{}: [{}\n", line, random() % 10)};
            const std::string& changed = changes[random() % changes.size()];
            const size_t changer = line % 2 == 0 ? random() % 3 : 0;
            for (size_t i = 0; i < texts.size(); ++i)
                texts[i] += changer != 0 && (i == changer || i == 3) ? changed : old;
        }
        ASSERT_EQ(mergeTexts(texts[0], texts[1], texts[2]).text, texts[3]);
    }
}

class Keeping : public WorkbenchTest {
protected:
    static constexpr const char* kScene =
        "# Note\nobjects:\n  - {name: wall, mesh: quad, position: [0, 0, 0], scale: [9, 9, 9]}\n";

    void openScene(const std::string& text = kScene) {
        write("scene.yaml", text);
        open("scene.yaml");
    }
    static std::string replaced(std::string text, std::string_view from, std::string_view to) {
        return text.replace(text.find(from), from.size(), to);
    }
    void type(const std::string& base, const std::string& text) {
        call("writeText", {{"path", "scene.yaml"}, {"base", base}, {"text", text}});
    }
    void showInBuffer(const std::string& text) {
        call("followBuffer", {{"path", "scene.yaml"}, {"text", text}});
    }
    void moveWall() {
        select("wall");
        set("transform.position", {1, 0, 0});
    }
    size_t countBackups() const {
        return std::ranges::count_if(std::filesystem::recursive_directory_iterator(home.path()),
                                     [](const auto& entry) { return entry.is_regular_file(); });
    }

    test::TemporaryFolder home;
};

TEST_F(Keeping, TypingThatCrossesAnEditKeepsIt) {
    openScene();
    moveWall();
    changedFiles.clear();
    const std::string broken = replaced(kScene, "objects:", "fog: {\nobjects:");
    type(kScene, broken);
    EXPECT_EQ(sceneText(), replaced(broken, "[0, 0, 0]", "[1, 0, 0]"));
    EXPECT_TRUE(changedFiles.contains("scene.yaml"));

    changedFiles.clear();
    const std::string moved = replaced(kScene, "[0, 0, 0]", "[1, 0, 0]");
    type(sceneText(), moved);
    EXPECT_THAT(changedFiles, testing::IsEmpty());

    set("transform.position", {2, 0, 0});
    set("transform.scale", {9, 9, 3});
    type(moved, replaced(moved, "[9, 9, 9]", "[4, 9, 9]"));
    EXPECT_THAT(sceneText(), HasSubstr("position: [2, 0, 0], scale: [4, 9, 3]"));
}

TEST_F(Keeping, TypingThatCrossesASaveElsewhereInTheFileKeepsIt) {
    openScene();
    write("scene.yaml", replaced(kScene, "Note", "Theirs"));
    type(kScene, replaced(kScene, "quad", "cube"));
    call("save");
    EXPECT_EQ(saved("scene.yaml"), replaced(replaced(kScene, "Note", "Theirs"), "quad", "cube"));
}

TEST_F(Keeping, AnotherEditorsBufferLeavesTheInspectorsEditsAlone) {
    openScene();
    moveWall();
    const std::string moved = sceneText();
    showInBuffer(replaced(kScene, "Note", "Notes"));
    showInBuffer(replaced(kScene, "Note", "Notes too"));
    EXPECT_EQ(sceneText(), replaced(moved, "Note", "Notes too"));
    call("followBuffer", {{"path", "scene.yaml"}});
    EXPECT_EQ(sceneText(), moved) << "dropped";

    showInBuffer(replaced(kScene, "Note", "Saved"));
    write("scene.yaml", replaced(kScene, "Note", "Saved"));
    picture();
    call("followBuffer", {{"path", "scene.yaml"}});
    call("save");
    EXPECT_EQ(saved("scene.yaml"), replaced(moved, "Note", "Saved"));
}

TEST_F(Keeping, AnOldNumberMeansItsOwnNodeOrNone) {
    openScene("objects: [{name: a}, {name: b}, {name: c}, {mesh: cube}, {mesh: cube}]\n");
    const int a = idOf("a");
    const int c = idOf("c");
    call("removeNode", {{"id", a}});
    EXPECT_EQ(refusal("removeNode", {{"id", a}}), "unknown-name");
    call("removeNode", {{"id", c}});

    const int cube = idOf("cube (2)");
    call("reload");
    call("removeNode", {{"id", cube}});
    for (const char* method : {"removeNode", "duplicateNode", "useCamera"})
        EXPECT_EQ(refusal(method, {{"id", cube}}), "unknown-name") << method;
    EXPECT_EQ(sceneText(), "objects: [{name: b}, {mesh: cube}]\n");

    // This text has not been loaded when the call comes.
    const int last = idOf("cube (2)");
    type(sceneText(), "objects: [{name: b}, {mesh: quad}, {mesh: cube}]\n");
    EXPECT_EQ(refusal("removeNode", {{"id", last}}), "unknown-name");
}

TEST_F(Keeping, AnOldFormTakesNoEdit) {
    write("A.cs", "class A : UnityEngine.MonoBehaviour {}");
    openScene("objects: [{name: a, scripts: [A.cs, A.cs]}, {name: b}]\n");
    select("a");
    const Json removal{{"form", state["form"]}, {"id", "script0"}};
    call("removeGroup", removal);
    EXPECT_EQ(refusal("removeGroup", removal), "unknown-name");

    const Json form = state["form"];
    call("setField", {{"form", form}, {"id", "transform.name"}, {"value", "c"}});
    const Json move{{"form", form}, {"id", "transform.position"}, {"value", {1, 0, 0}}};
    call("setField", move);
    select("b");
    EXPECT_EQ(refusal("setField", move), "unknown-name");
    EXPECT_THAT(sceneText(), AllOf(HasSubstr("[A.cs]"), HasSubstr("{name: b}")));
}

/// Throws at one of its coming uses.
class FailingDisk : public MemoryFileSystem {
public:
    FailingDisk() : MemoryFileSystem(Files().sharedSystem()) {}

    FileStatus status(const Path& path) const override {
        if (std::this_thread::get_id() == thread_ && --usesLeft == 0)
            throw std::runtime_error("a fault");
        return MemoryFileSystem::status(path);
    }

    mutable int usesLeft = 0;

private:
    std::thread::id thread_ = std::this_thread::get_id();
};

TEST_F(Keeping, NoExceptionEndsTheWorkbench) {
    const auto failing = std::make_shared<FailingDisk>();
    disk = Files(failing);
    size = 4;
    open("Flat.shader");
    int faults = 0;
    for (int uses = 1; failing->usesLeft <= 0; uses += 1 + uses / 4) {
        const std::string text = shaderText("float4(0, 1, 0, 1)") + fmt::format("// {}", uses);
        call("writeText", {{"path", "Flat.shader"}, {"text", text}});
        failing->usesLeft = uses;
        picture();
        const int left = std::exchange(failing->usesLeft, 0);
        faults += state["messages"].dump().find("a fault") == std::string::npos ? 0 : 1;
        ASSERT_EQ(textOf("Flat.shader"), text);
        call("reload");
        ASSERT_TRUE(shows({0, 1, 0}));
        failing->usesLeft = left;
    }
    EXPECT_GT(faults, 3);
}

TEST_F(Keeping, TheNextRunOffersWhatWasUnsaved) {
    backups = home.path();
    open("Flat.shader");
    set("material._Level", 0.5);
    call("writeText", {{"path", "Flat.shader"}, {"text", shaderText("float4(0, _Level, 0, 1)")}});
    call("addFile", {{"path", "New.png"}}, std::string("\0\xFF", 2));

    open("Flat.shader");
    EXPECT_TRUE(shows({1, 0, 0}));
    open("Flat.shader");
    EXPECT_EQ(state["leftWork"], Json({"Flat.shader", "New.png"}));
    call("restoreLeftWork");
    EXPECT_EQ(state["leftWork"], nullptr);

    open("Flat.shader");
    call("restoreLeftWork");
    EXPECT_TRUE(shows({0, 0.5, 0}));

    open("Flat.shader",
         {.colorSpace = scene::ColorSpace::Linear, .stage = stage::StageKind::Empty});
    call("restoreLeftWork");
    EXPECT_TRUE(shows({0, 0.735, 0}));
    call("save");
    EXPECT_EQ(saved("New.png"), std::string("\0\xFF", 2));
    EXPECT_EQ(countBackups(), 0);
}

TEST_F(Keeping, RestoredWorkReplacesNoLaterSave) {
    backups = home.path();
    openScene();
    moveWall();
    call("writeText", {{"path", "Flat.shader"}, {"text", shaderText("0")}});
    write("Flat.shader", shaderText("1"));
    openScene(replaced(kScene, "quad", "cube"));
    call("restoreLeftWork");
    EXPECT_THAT(sceneText(), AllOf(HasSubstr("cube"), HasSubstr("[1, 0, 0]")));
    EXPECT_EQ(refusal("save"), "changed-on-disk");

    open("scene.yaml");
    call("dropLeftWork");
    EXPECT_EQ(countBackups(), 0);
}

TEST_F(Keeping, CopiesThatAreDeletedDuringTheRunComeBackAndArePrivate) {
    using std::filesystem::perms;
    backups = home.path() / "unsaved";
    openScene();
    moveWall();
    remove_all(*backups);
    call("writeText", {{"path", "Flat.shader"}, {"text", shaderText("0")}});
    EXPECT_EQ(status(*backups).permissions() & (perms::group_all | perms::others_all), perms::none);

    open("scene.yaml");
    EXPECT_EQ(state["leftWork"], Json({"Flat.shader", "scene.yaml"}));
}

TEST_F(Keeping, AnotherEditorKeepsItsOwnUnsavedText) {
    backups = home.path();
    openScene();
    showInBuffer(replaced(kScene, "Note", "Notes"));
    EXPECT_EQ(countBackups(), 0);
    picture();
    moveWall();
    open("scene.yaml");
    call("restoreLeftWork");
    EXPECT_THAT(sceneText(), AllOf(Not(HasSubstr("Notes")), HasSubstr("[1, 0, 0]")));
}

TEST_F(Keeping, SaysSoIfItCannotKeepACopy) {
    backups = write("plain.txt", "") / "below";
    openScene();
    moveWall();
    EXPECT_THAT(state["messages"].dump(), HasSubstr("will not outlast"));
}

}  // namespace
}  // namespace shadekiln::workbench
