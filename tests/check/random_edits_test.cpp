#include <random>

#include "tests/check/cached_project.h"

namespace shadekiln::test {
namespace {

/// Gives a file of a small project a random text, removes it, or changes an option.
class RandomEdits : public CachedProject, public testing::WithParamInterface<uint32_t> {
protected:
    struct Editable {
        std::string file;
        Lines texts;
    };

    static std::vector<Editable> editables() {
        const Lines tints{"#define TINT 1",
                          "#define TINT lacking",
                          "float _Wind;\n#define TINT _Wind",
                          "\nfloat _Wind = 1;\n#define TINT _Wind",
                          "#include \"Inner.cginc\"\n#define TINT 1",
                          "#if A && !B && C && D\n#include \"Inner.cginc\"\n#endif\n#define TINT 1",
                          "#if FOG_EXP || INSTANCING_ON\n#error stripped\n#endif\n#define TINT 1",
                          "#include \"Packages/com.example/Inner.cginc\"\n#define TINT 1"};
        const Lines inners{"", "#warning inner", "#error inner",
                           "#warning inner // shadekiln: allow warning-directive"};
        const std::string tinted = fmt::format("{}#include \"Tint.cginc\"\n", kTellsTargetsApart);
        const std::string foggy = "#pragma multi_compile_fog\n#if FOG_EXP\n#error fog\n#endif\n";
        const std::string features =
            "#pragma shader_feature A\n#pragma shader_feature B\n#pragma shader_feature C\n"
            "#pragma shader_feature D\n";
        const Lines lenders{
            shader("Lender", pass(tinted, "TINT")), shader("Lender", pass(foggy + tinted, "TINT")),
            shader("Other", pass("#include_with_pragmas \"Pragmas.cginc\"\n" + tinted))};
        return {
            {"Assets/Main.shader",
             {shader("Main", pass(features + tinted, "TINT")),
              shader("Main", pass(features + tinted, "TINT"), "Fallback \"Lender\""),
              "// Moved.\n" + shader("Main", pass(foggy) + pass(features + tinted, "TINT")),
              shader("Main", "UsePass \"Lender/MAIN\"" + pass(foggy + tinted))}},
            {"Assets/Tint.cginc", tints},
            {"Assets/tint.cginc", tints},
            {"Assets/Sub/TINT.cginc", tints},
            {"Extra/Tint.cginc", tints},
            {"Assets/Inner.cginc", inners},
            {"Extra/Inner.cginc", inners},
            {"Packages/com.example/Inner.cginc", inners},
            {"Assets/Lender.shader", lenders},
            {"Assets/Sub/Lender.shader", lenders},
            {"Extra/Pragmas.cginc",
             {"#pragma multi_compile_instancing", "#pragma multi_compile_fog"}},
            {"Assets/Main.mat",
             {material("m_ShaderKeywords: A C D"), material("m_EnableInstancingVariants: 1")}},
            {"Assets/Room.unity",
             {asset(104, "RenderSettings", "m_Fog: 0"), asset(104, "RenderSettings", "m_Fog: 1")}},
            {"Assets/Weather.cs", {"", "class Weather { string name = \"_Wind\"; }"}},
            {"ProjectSettings/ProjectVersion.txt",
             {"m_EditorVersion: 2019.4.1f1", "m_EditorVersion: 2022.3.1f1"}},
            {"ProjectSettings/ProjectSettings.asset",
             {asset(129, "PlayerSettings", "m_ActiveColorSpace: 1"),
              asset(129, "PlayerSettings", "m_StereoRenderingPath: 2")}},
            {"ProjectSettings/GraphicsSettings.asset",
             {asset(30, "GraphicsSettings", "m_FogStripping: 0"),
              asset(30, "GraphicsSettings", "m_FogStripping: 1")}},
            {".shadekiln.yaml",
             {"platforms: [d3d11, metal]", "excludeKeywords: [C]", "allow: [warning-directive]"}}};
    }

    size_t below(size_t count) { return random_() % count; }
    void rewrite(const Editable& editable) {
        write(editable.file, editable.texts[below(editable.texts.size())]);
    }

    void changeOptions() {
        check::Options& job = options.job;
        job.maxVariants = below(2) == 0 ? 4 : 64;
        job.includeFolders.assign(below(4) == 0 ? 0 : 1, root / "Extra");
        job.strict = below(4) == 0;
        job.paths = {root / (below(4) == 0 ? "Assets/Main.shader" : "Assets")};
    }

    void edit(const Editable& editable) {
        const size_t kind = below(12);
        if (kind == 0) {
            changeOptions();
        } else if (kind == 1) {
            check::ProjectOptions updating = options;
            updating.updatesBaseline = true;
            check::checkProject(updating);
        } else if (kind < 5) {
            std::filesystem::remove(root / editable.file);
        } else {
            rewrite(editable);
        }
    }

private:
    std::mt19937 random_{GetParam()};
};

TEST_P(RandomEdits, TheCacheChangesNoOutcome) {
    constexpr size_t kEdits = 60;
    const std::vector<Editable> files = editables();
    write("Assets/Main.shader.meta", meta());
    for (const Editable& editable : files) rewrite(editable);
    changeOptions();
    size_t runsThatCompiled = 0;
    for (size_t step = 0; step < kEdits && !HasFailure(); ++step) {
        const Editable& editable = files[below(files.size())];
        SCOPED_TRACE(fmt::format("edit {}, of {}", step, editable.file));
        edit(editable);
        runsThatCompiled += compiled() > 0 ? 1 : 0;
    }
    EXPECT_GT(runsThatCompiled, kEdits / 10);
    EXPECT_LT(runsThatCompiled, kEdits - kEdits / 4);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, testing::Range(1U, 7U));

}  // namespace
}  // namespace shadekiln::test
