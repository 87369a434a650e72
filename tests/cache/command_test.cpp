#include <algorithm>
#include <cstdlib>

#include <gtest/gtest.h>

#include "image/codec.h"
#include "tests/support/temporary_folder.h"

namespace shadekiln::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTintedShader = R"(Shader "Tinted" {
    Properties { _MainTex ("", 2D) = "white" {} _Second ("", 2D) = "white" {} }
    SubShader { Pass { Cull Off
        CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        #include "Tint.cginc"
        sampler2D _MainTex, _Second;
        float4 frag(v2f_img i) : SV_Target {
            return tex2D(_MainTex, i.uv) * tex2D(_Second, i.uv) * TINT;
        }
        ENDCG } } })";

constexpr std::string_view kTintedMaterial = R"(%YAML 1.1
--- !u!21 &2100000
Material:
  m_Shader: {fileID: 4800000, guid: 11111111111111111111111111111111}
  m_SavedProperties:
    m_TexEnvs:
    - _MainTex: {m_Texture: {fileID: 2800000, guid: 22222222222222222222222222222222}}
)";

constexpr std::string_view kSubject =
    "Assets/Tinted.mat --stage empty --mesh model.obj --set _Second=second.png";

std::string pictureMeta(std::string_view settings) {
    return fmt::format("guid: {}\nTextureImporter: {{textureShape: 1, {}}}\n", std::string(32, '2'),
                       settings);
}

/// Renders a material with a texture of its project, a loose texture and a model.
class CachedCommand : public testing::Test {
protected:
    void SetUp() override {
        folder_.write("Assets/Tinted.shader", kTintedShader);
        folder_.write("Assets/Tinted.shader.meta", "guid: " + std::string(32, '1'));
        folder_.write("Assets/Tint.cginc", "#define TINT 1");
        folder_.write("Assets/Tinted.mat", kTintedMaterial);
        folder_.write("Assets/main.png.meta", pictureMeta(""));
        writeStripes("Assets/main.png", 1);
        writeStripes("second.png", 1);
        writeTriangle(1);
    }

    void writeStripes(const Path& name, float red) const {
        image::Image picture(8, 8, image::Format::Rgba8);
        for (int i = 0; i < 64; ++i) picture.setPixel(i % 8, i / 8, Vec4(red, i % 2, 1, 1));
        ASSERT_TRUE(image::writeImage(Files(), folder_.path() / name, picture));
    }
    void writeTriangle(int tip) const {
        folder_.write(
            "model.obj",
            fmt::format("v 0 0 0\nv 2 0 0\nv {} 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n",
                        tip));
    }

    static std::string program(std::string_view arguments, std::string_view size = "32x32") {
        return fmt::format("SHADEKILN_CACHE_HOME=\"$PWD\" '{}' {} --size {} >stdout 2>>stderr",
                           SHADEKILN_PROGRAM, arguments, size);
    }
    static std::string command(std::string_view output, std::string_view options = "") {
        return program(fmt::format("render {} -o {} {}", kSubject, output, options));
    }
    void shell(std::string_view line) const {
        const int status =
            std::system(fmt::format("cd '{}' || exit; {}", folder_.path().string(), line).c_str());
        EXPECT_EQ(status, 0) << line << "\n" << text("stderr");
    }
    std::string text(const Path& name) const { return *Files().read(folder_.path() / name); }
    std::string render(std::string_view options = "") const {
        shell(command("out.png", options));
        return text("out.png");
    }
    /// A byte for each block that has been written.
    std::string tally() const { return text("shadekiln/tally"); }

    TemporaryFolder folder_;
    Path cache_ = folder_.path() / "shadekiln";
};

TEST_F(CachedCommand, DrawsTheSameWithoutACacheAndWithAColdAndAWarmOne) {
    const std::string expected = render("--no-cache");
    EXPECT_FALSE(fs::exists(cache_));
    EXPECT_EQ(render(), expected);
    const std::string written = tally();
    EXPECT_GE(written.size(), 5U) << "two stages, two textures and a model";
    for (const std::string_view threads : {"", "--threads 1", "--threads 5"})
        EXPECT_EQ(render(threads), expected);
    EXPECT_EQ(tally(), written) << "a warm run makes nothing again";
    EXPECT_EQ(text("stderr"), "");
}

TEST_F(CachedCommand, KeepsTheAssetsThatExpandImports) {
    shell(
        fmt::format("SHADEKILN_CACHE_HOME=\"$PWD\" '{}' expand Assets/Tinted.mat >stdout 2>stderr",
                    SHADEKILN_PROGRAM));
    EXPECT_FALSE(tally().empty());
}

TEST_F(CachedCommand, KeepsWhatCheckFinds) {
    const auto check = [&](std::string_view options) {
        shell(fmt::format("SHADEKILN_CACHE_HOME=\"$PWD\" '{}' check Assets {} >stdout 2>&1",
                          SHADEKILN_PROGRAM, options));
        return text("stdout");
    };
    const std::string expected = check("--no-cache");
    EXPECT_FALSE(fs::exists(cache_));
    EXPECT_EQ(check(""), expected);
    const std::string written = tally();
    EXPECT_EQ(check("--threads 1"), expected);
    EXPECT_EQ(tally(), written);
}

TEST_F(CachedCommand, KeepsOptimisedCodeForLaterRuns) {
    shell(program(fmt::format("bench {} --frames 1", kSubject)));
    const std::string written = tally();
    EXPECT_EQ(render(), render("--no-cache"));
    EXPECT_EQ(tally(), written);
}

TEST_F(CachedCommand, OptimisesAHotShaderWithoutChangingAFrame) {
    // Something moves behind the quad, since a frame that would be the same is not drawn again.
    folder_.write("full.yaml", R"(objects:
  - {mesh: quad, material: Assets/Tinted.mat, scale: 99}
  - {mesh: quad, material: Assets/Tinted.mat, position: [0, 0, 5], velocity: [1, 0, 0]})");
    for (const int threads : {1, 2}) {
        fs::remove_all(cache_);
        const auto draw = [&](int frames) {
            shell(
                program(fmt::format("render full.yaml --msaa 1 --threads {} --frames {} -o %d.png",
                                    threads, frames),
                        "900x900"));
            return tally();
        };
        const std::string quick = draw(1);
        EXPECT_GT(draw(6).size(), quick.size()) << "the optimised code is kept";
        for (int frame = 1; frame < 6; ++frame)
            EXPECT_EQ(text(fmt::format("{}.png", frame)), text("0.png"));
    }
}

TEST_F(CachedCommand, SeesEveryEditEvenUnderTheOldDate) {
    const std::vector<std::pair<Path, std::function<void()>>> edits{
        {"Assets/Tint.cginc", [&] { folder_.write("Assets/Tint.cginc", "#define TINT .7"); }},
        {"Assets/main.png", [&] { writeStripes("Assets/main.png", 0.5f); }},
        {"second.png", [&] { writeStripes("second.png", 0.5f); }},
        {"Assets/main.png.meta",
         [&] {
             folder_.write("Assets/main.png.meta", pictureMeta("textureSettings: {filterMode: 0}"));
         }},
        {"Assets/main.png.meta",
         [&] {
             folder_.write("Assets/main.png.meta",
                           pictureMeta("textureSettings: {filterMode: 0}, maxTextureSize: 2"));
         }},
        {"model.obj", [&] { writeTriangle(0); }},
    };
    std::string before = render();
    for (const auto& [name, edit] : edits) {
        const fs::file_time_type date = fs::last_write_time(folder_.path() / name);
        edit();
        fs::last_write_time(folder_.path() / name, date);
        const std::string after = render();
        EXPECT_NE(after, before) << name;
        EXPECT_EQ(after, render("--no-cache")) << name;
        before = after;
    }
}

TEST_F(CachedCommand, SeesAnEditOfAModelsMaterialLibrary) {
    // Faces whose materials are not defined share one sub-mesh, so only one colour is drawn.
    folder_.write("two.obj",
                  "mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\n"
                  "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\n");
    folder_.write("two.yaml", R"(
        materials: {red: {shader: Unlit/Color, properties: {_Color: [1, 0, 0]}}, white: {shader: Unlit/Color}}
        objects: [{mesh: two.obj, material: [red, white], rotation: [0, 180, 0], scale: 4}])");
    const auto draw = [&](std::string_view options) {
        shell(program(fmt::format("render two.yaml -o out.png {}", options)));
        return text("out.png");
    };
    const std::string before = draw("");
    folder_.write("two.mtl", "newmtl a\nnewmtl b\n");
    EXPECT_NE(draw(""), before);
    EXPECT_EQ(draw(""), draw("--no-cache"));
}

TEST_F(CachedCommand, MendsDamagedEntries) {
    const std::string expected = render();
    for (const bool cuts : {false, true}) {
        for (const Path& entry : std::vector<Path>{fs::directory_iterator(cache_), {}}) {
            std::string bytes = *Files().read(entry);
            const auto tail = static_cast<std::ptrdiff_t>(bytes.size() / 4);
            std::fill(bytes.end() - tail, bytes.end(), '\xCC');
            folder_.write(entry, cuts ? bytes.substr(0, bytes.size() - tail) : bytes);
            fs::permissions(entry, fs::perms::owner_read | fs::perms::owner_write);
        }
        EXPECT_EQ(render(), expected);
        const std::string written = tally();
        EXPECT_EQ(render(), expected);
        EXPECT_EQ(tally(), written);
    }
}

TEST_F(CachedCommand, IsSharedByRunsAtOnce) {
    shell(fmt::format("{} & {} & {}; wait", command("0.png"), command("1.png"), command("2.png")));
    const std::string expected = render("--no-cache");
    for (const char* name : {"0.png", "1.png", "2.png"}) EXPECT_EQ(text(name), expected);
    EXPECT_EQ(render(), expected);
}

TEST_F(CachedCommand, DrawsWithoutAFolderThatOthersMayWriteTo) {
    fs::create_directory(cache_);
    fs::permissions(cache_, fs::perms::all);
    EXPECT_EQ(render(), render("--no-cache"));
    EXPECT_NE(text("stderr").find("warning: the cache is not used"), std::string::npos);
    EXPECT_TRUE(fs::is_empty(cache_));
}

}  // namespace
}  // namespace shadekiln::test
