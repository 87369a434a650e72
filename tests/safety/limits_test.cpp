#include <cstdlib>

#include "tests/safety/capped_program.h"

namespace shadekiln::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::string_view kUnityHeader = "%YAML 1.1\n";

/// Writes files, and returns the name of the one to draw.
using MakeInput = std::string (*)(const TemporaryFolder&);

struct Excess {
    std::string_view name;
    MakeInput make;
    std::string_view message;
};

void PrintTo(const Excess& excess, std::ostream* stream) {
    *stream << excess.name;
}

std::string put(const TemporaryFolder& folder, const std::string& name, std::string_view text) {
    folder.write(name, text);
    return name;
}

std::string putCode(const TemporaryFolder& folder, std::string_view declarations,
                    std::string_view body = "return 1;") {
    return put(folder, "a.shader", shaderOf(declarations, body));
}

std::string putGeometry(const TemporaryFolder& folder, const std::string& attributes) {
    return putCode(folder,
                   "#pragma geometry geom\nstruct V { float4 p : SV_POSITION; };\n" + attributes +
                       "void geom(triangle V v[3], inout PointStream<V> s) { s.Append(v[0]); }");
}

std::string putShaderLab(const TemporaryFolder& folder, const std::string& statements) {
    return put(folder, "a.shader", "Shader \"S\" {\n" + statements + "}");
}

/// It takes no room on the disk.
std::string putZeros(const TemporaryFolder& folder, const std::string& name, uintmax_t size) {
    fs::resize_file(folder.write(name, ""), size);
    return name;
}

std::string guidOf(int number) {
    return fmt::format("1e{:030}", number);
}

std::string putAsset(const TemporaryFolder& folder, int number, std::string_view extension,
                     const std::string& objects) {
    const std::string name = fmt::format("{}.{}", number, extension);
    folder.write(name + ".meta", "guid: " + guidOf(number));
    return put(folder, name, std::string(kUnityHeader) + objects);
}

std::string instancesOf(int prefab, int count) {
    return numbered(count, fmt::format("--- !u!1001 &$000\nP: {{m_SourcePrefab: {{fileID: 1, guid: "
                                       "{}}}}}\n",
                                       guidOf(prefab)));
}

/// Each prefab holds `copies` of the one before it.
std::string putNestedPrefabs(const TemporaryFolder& folder, int depth, int copies) {
    std::string name = putAsset(folder, 1, "prefab", "--- !u!1 &1\nG: {m_Name: a}\n");
    for (int i = 1; i <= depth; ++i)
        name = putAsset(folder, i + 1, "prefab", instancesOf(i, copies));
    return name;
}

std::string putVariant(const TemporaryFolder& folder, int number, int parent) {
    return putAsset(folder, number, "mat",
                    "--- !u!21 &2\nM: {m_Parent: {fileID: 2, guid: " + guidOf(parent) + "}}\n");
}

std::string putFallbacks(const TemporaryFolder& folder, int count, int last) {
    for (int i = 0; i < count; ++i) {
        folder.write(fmt::format("{}.shader", i), fmt::format(R"(Shader "{}" {{ Fallback "{}" }})",
                                                              i, i + 1 < count ? i + 1 : last));
    }
    return "0.shader";
}

std::string putPackageOfZeros(const TemporaryFolder& folder) {
    putZeros(folder, "1/asset", uintmax_t{9} << 30);
    const std::string pack =
        fmt::format("cd '{}' && tar --sparse -czf a.unitypackage 1", folder.path().string());
    EXPECT_EQ(std::system(pack.c_str()), 0);
    return "a.unitypackage";
}

using Folder = const TemporaryFolder&;

const std::vector<Excess> kShaderExcesses{
    {"SourceSize", [](Folder f) { return putZeros(f, "a.shader", uintmax_t{2000} << 20); },
     "larger than 64 MiB [limit]"},
    {"IncludeSize",
     [](Folder f) { return putCode(f, "#include \"" + putZeros(f, "a.hlsl", 65 << 20) + '"'); },
     "larger than 64 MiB [limit]"},
    {"IncludeDepth",
     [](Folder f) {
         return putCode(f, "#include \"" + put(f, "a.hlsl", "#include <a.hlsl>") + '"');
     },
     "nested more than 100 deep"},
    {"MacroExpansion",
     [](Folder f) { return putCode(f, numbered(60, "#define M$ M@ M@\n"), "M60"); },
     "more than 8388608 tokens [limit]"},
    {"MacroOfALongToken",
     [](Folder f) {
         return putCode(f,
                        "#define M0 " + std::string(1 << 20, 'a') + "\n" +
                            numbered(16, "#define M$ M@ M@\n") +
                            "#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)",
                        "TEXT(M16)");
     },
     "more than 8388608 tokens [limit]"},
    {"MacroNesting",
     [](Folder f) {
         return putCode(f, "#define F(x) x", numbered(300, "F(") + std::string(300, ')'));
     },
     "nested more than 200 deep [limit]"},
    {"MacroParameters",
     [](Folder f) { return putCode(f, "#define F(" + numbered(300, "a@,") + "z) 1"); },
     "at most 256 parameters [limit]"},
    {"ConditionDepth",
     [](Folder f) { return putCode(f, "#if " + std::string(100'000, '(') + "\n#endif"); },
     "nested too deeply [condition]"},
    {"ExpressionDepth", [](Folder f) { return putCode(f, "", std::string(100'000, '(')); },
     "[limit]"},
    {"TypeSize", [](Folder f) { return putCode(f, "float4 a[1000][1000][1000];"); }, "[limit]"},
    {"TypeDepth",
     [](Folder f) {
         return putCode(f, "struct S0 { float a; };" + numbered(100, "struct S$ { S@ a; };"));
     },
     "or 64 levels [limit]"},
    {"StructMembers",
     [](Folder f) { return putCode(f, "struct S {" + numbered(5000, "float a@;") + "};"); },
     "more than 4096 members [limit]"},
    {"Overloads", [](Folder f) { return putCode(f, numbered(20'000, "void f(float a[$]) {}\n")); },
     "more than 1024 overloads [limit]"},
    {"NamespaceName",
     [](Folder f) { return putCode(f, numbered(500, "namespace N@ {") + std::string(500, '}')); },
     "longer than 256 bytes [limit]"},
    {"InlinedSize",
     [](Folder f) {
         return putCode(f,
                        "float4 f0(float4 x) { return x * x + u; }" +
                            numbered(60, "float4 f$(float4 x) { return f@(f@(x)); }"),
                        "return f60(p);");
     },
     "[limit]"},
    {"InlinedDepth",
     [](Folder f) {
         return putCode(f,
                        "float4 f0(float4 x) { return x + u; }" +
                            numbered(3000, "float4 f$(float4 x) { return f@(x); }"),
                        "return f3000(p);");
     },
     "[limit]"},
    {"GeometryInstances",
     [](Folder f) { return putGeometry(f, "[maxvertexcount(3)] [instance(33)]"); },
     "from 1 to 32 [bad-attribute]"},
    {"EmittedNumbers", [](Folder f) { return putGeometry(f, "[maxvertexcount(257)]"); },
     "more than the 1024 that a geometry shader can emit [limit]"},
    {"Pragmas", [](Folder f) { return putCode(f, numbered(5000, "#pragma multi_compile _ K@\n")); },
     "more than 4096 pragmas [limit]"},
    {"IncludeBlocks",
     [](Folder f) {
         return putShaderLab(f, numbered(300, "CGINCLUDE\nENDCG\n") + "SubShader { Pass {} }");
     },
     "more than 256 include blocks [limit]"},
    {"Tags",
     [](Folder f) {
         return putShaderLab(f, "SubShader { Tags {" + numbered(100, R"("T@" = "a" )") + "} }");
     },
     "more than 64 tags [limit]"},
    {"RequiredPackages",
     [](Folder f) {
         return putShaderLab(
             f, "SubShader { PackageRequirements {" + numbered(100, R"("p@" )") + "} }");
     },
     "more than 64 packages are required [limit]"},
    {"Properties",
     [](Folder f) {
         return putShaderLab(f, "Properties {" + numbered(20'000, "_P@ (\"\", Int) = 0\n") + "}");
     },
     "more than 16384 properties [limit]"},
    {"InheritedName",
     [](Folder f) {
         return putShaderLab(f, "SubShader { Name \"" + std::string(1 << 20, 'a') + "\"\n" +
                                    numbered(4000, "Pass {}\n") + "}");
     },
     "longer than 1024 bytes [limit]"},
    {"Passes",
     [](Folder f) { return putShaderLab(f, "SubShader {" + numbered(100'000, "Pass {}\n") + "}"); },
     "more than 4096 passes and SubShaders [limit]"},
    {"PassesOfASubShader",
     [](Folder f) {
         return putShaderLab(f, "SubShader {" + numbered(2000, "GrabPass {}\n") + "}");
     },
     "more than 1024 passes [limit]"},
    {"UsedPasses",
     [](Folder f) {
         return putShaderLab(f, "SubShader {" + numbered(1000, "GrabPass { Name \"A\" }\n") + "}" +
                                    numbered(1500, "SubShader { UsePass \"S/A\" }\n"));
     },
     "more than 4096 passes [limit]"},
    {"FallbackDepth", [](Folder f) { return putFallbacks(f, 40, 0); },
     "more than 32 shaders [limit]"},
    {"FallbackCycle", [](Folder f) { return putFallbacks(f, 3, 0); }, "[shader-cycle]"},
};

const std::vector<Excess> kAssetExcesses{
    {"SceneSize", [](Folder f) { return putZeros(f, "a.yaml", 65 << 20); },
     "larger than 64 MiB [limit]"},
    {"AssetSize", [](Folder f) { return putZeros(f, "a.unity", uintmax_t{3} << 30); },
     "larger than 2048 MiB [limit]"},
    {"YamlDepth", [](Folder f) { return put(f, "a.yaml", std::string(100'000, '[')); },
     "nested more than 200 deep [limit]"},
    {"YamlAliases",
     [](Folder f) {
         return put(f, "a.yaml", "a0: &a0 1\n" + numbered(60, "a$: &a$ [*a@, *a@]\n"));
     },
     "more than 4000000 values [limit]"},
    {"ParentCycle",
     [](Folder f) {
         return put(f, "a.yaml", "objects: [{name: a, parent: b}, {name: b, parent: a}]");
     },
     "[parent-cycle]"},
    {"TextureSize",
     [](Folder f) {
         f.write("a.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 16385 +X 16385\n");
         return put(f, "a.yaml", "globals: {_T: a.hdr}");
     },
     "the limit is 16384 a side [limit]"},
    {"MetaSize",
     [](Folder f) {
         f.write("a.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\nRGBE");
         fs::resize_file(f.write("a.hdr.meta", "guid: " + guidOf(2)), 65 << 20);
         return putAsset(
             f, 1, "mat",
             "--- !u!21 &2\nM: {m_Shader: {fileID: 46, guid: 0000000000000000f000000000000000}, "
             "m_SavedProperties: {m_TexEnvs: [_MainTex: {m_Texture: {fileID: 1, guid: " +
                 guidOf(2) + "}}]}}\n");
     },
     "larger than 64 MiB [limit]"},
    {"TextureLayers",
     [](Folder f) {
         return put(f, "a.yaml",
                    "textures: {a: {array: [" + numbered(2048, "a.png, ") + "a.png]}}");
     },
     "1 to 2048 image files"},
    {"RenderTextureSize",
     [](Folder f) { return put(f, "a.yaml", "textures: {a: {renderTexture: 16385}}"); },
     "from 1 to 16384"},
    {"PrefabCycle", [](Folder f) { return putAsset(f, 1, "prefab", instancesOf(1, 2)); },
     "contains itself [prefab-cycle]"},
    {"PrefabDepth", [](Folder f) { return putNestedPrefabs(f, 70, 1); },
     "nested more than 64 deep [limit]"},
    {"PrefabExpansion", [](Folder f) { return putNestedPrefabs(f, 12, 10); },
     "too many objects [limit]"},
    {"PrefabOverrides",
     [](Folder f) {
         putAsset(f, 1, "prefab", "--- !u!4 &1\nT:\n" + numbered(20'000, "  k@: 0\n"));
         return putAsset(f, 2, "prefab", instancesOf(1, 20'000));
     },
     "too many objects [limit]"},
    {"MaterialCycle", [](Folder f) { return putVariant(f, 1, 1); }, "[variant-cycle]"},
    {"MaterialDepth",
     [](Folder f) {
         for (int i = 2; i <= 70; ++i) putVariant(f, i, i + 1);
         return putVariant(f, 1, 2);
     },
     "nested more than 64 deep [limit]"},
    {"PackageSize", putPackageOfZeros, "more than 8192 MiB [limit]"},
};

class Limit : public testing::TestWithParam<Excess> {
protected:
    TemporaryFolder folder;
};

TEST_P(Limit, IsRefusedQuicklyAndByName) {
    const ProgramRun run = renderCapped(folder, GetParam().make(folder));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.messages.substr(0, 4000), HasSubstr(GetParam().message));
}

INSTANTIATE_TEST_SUITE_P(Shaders, Limit, testing::ValuesIn(kShaderExcesses),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Assets, Limit, testing::ValuesIn(kAssetExcesses),
                         testing::PrintToStringParamName());

TEST(Limits, APictureThatIsTooLargeIsWrongUsage) {
    const TemporaryFolder folder;
    const ProgramRun run =
        runCapped(folder, "render " + put(folder, "a.yaml", "") + " -o a.png --size 16385x1");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.messages, HasSubstr("16384"));
}

#ifndef SHADEKILN_SANITIZED
TEST(Limits, RunningOutOfMemoryWithinThemIsAnError) {
    const TemporaryFolder folder;
    const ProgramRun run =
        runCapped(folder, "render " + put(folder, "a.yaml", "") + " -o a.exr --size 16384x16384");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.messages, HasSubstr("[out-of-memory]"));
}
#endif

}  // namespace
}  // namespace shadekiln::test
