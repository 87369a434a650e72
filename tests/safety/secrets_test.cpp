#include "tests/safety/capped_program.h"

namespace shadekiln::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

/// It is a fault in every language, so any reader would quote it.
constexpr std::string_view kPrivateText = "word: [swordfish @ }\n";

/// A stranger's project, beside a file that is none of its business.
class Stranger : public testing::Test {
protected:
    Stranger() {
        folder.write("project/ProjectSettings/ProjectVersion.txt", "");
        folder.write("project/.git/config", kPrivateText);
        put("a.shader", shaderOf(""));
    }

    void put(const std::string& name, std::string_view text) const {
        folder.write(assets / name, text);
    }
    void linkToPrivate(const std::string& name) const {
        fs::create_symlink(privateFile, assets / name);
    }
    void expectUnquoted(const std::string& input, std::string_view message) const {
        const std::string path = "project/Assets/" + input;
        const ProgramRun drawn = renderCapped(folder, path);
        EXPECT_THAT(drawn.messages, HasSubstr(message));
        EXPECT_THAT(drawn.messages + runCapped(folder, "check project").messages +
                        runCapped(folder, "expand --show preprocessed " + path).messages,
                    Not(HasSubstr("swordfish")));
    }

    TemporaryFolder folder;
    Path assets = folder.path() / "project/Assets";
    Path privateFile = folder.write("notes.txt", kPrivateText);
};

TEST_F(Stranger, IncludesNothingPrivate) {
    linkToPrivate("link.cginc");
    fs::create_directory_symlink(folder.path(), assets / "outside");
    for (const std::string& name :
         std::vector<std::string>{privateFile.string(), "../../notes.txt", "link.cginc",
                                  "outside/notes.txt", "../.git/config"}) {
        put("a.shader", shaderOf("#include \"" + name + '"'));
        expectUnquoted("a.shader", "[include-refused]");
    }
}

TEST_F(Stranger, GainsNothingFromAPathWithTwoMeanings) {
    put("notes.txt", "");
    put("a/b/c/d", "");
    fs::create_directory_symlink(assets / "a/b/c", assets / "deep");
    put("a.shader", shaderOf("#include \"deep/../../../notes.txt\""));
    expectUnquoted("a.shader", "[include-refused]");
}

TEST_F(Stranger, PassesNoLinkOffAsSource) {
    for (const std::string name : {"link.shader", "link.yaml"}) {
        linkToPrivate(name);
        expectUnquoted(name, "[link-refused]");
    }
    put("a.yaml", "objects: [{mesh: quad, material: link.shader}]");
    expectUnquoted("a.yaml", "[link-refused]");
}

TEST_F(Stranger, NamesNothingPrivateAsAnAsset) {
    put("a.obj", "mtllib ../../notes.txt\nv 0 0 0\nf 1 1 1");
    linkToPrivate("a.obj.meta");
    linkToPrivate("link.mat");
    linkToPrivate("link.fbx");
    put("a.yaml", R"(
        materials:
          a: {shader: ../../notes.txt}
          b: {base: ../../notes.txt}
          c: link.mat
        textures: {a: ../../notes.txt}
        objects: [{mesh: ../../notes.txt}, {mesh: a.obj}, {mesh: link.fbx}])");
    expectUnquoted("a.yaml", "neither Unity's YAML nor");
    put("a.yaml", "base: ../../notes.txt");
    expectUnquoted("a.yaml", "error");
}

TEST_F(Stranger, MayLinkToAShader) {
    fs::create_symlink(folder.write("Shared.Shader", shaderOf("")), assets / "link.shader");
    EXPECT_EQ(renderCapped(folder, "project/Assets/link.shader").status, 0);
}

}  // namespace
}  // namespace shadekiln::test
