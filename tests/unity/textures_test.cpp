#include "import/scene_file/overrides.h"
#include "import/unity/textures/cubemap_asset.h"
#include "project_fixture.h"
#include "scene/inspector.h"

namespace shadekiln::import::unity {
namespace {

using image::Format;

constexpr Vec4 kPureRed(1, 0, 0, 1);

class Textures : public ProjectFixture {
protected:
    std::shared_ptr<const scene::Texture> import(const image::Image& picture,
                                                 std::string_view importer) {
        const Path path = addPicture(image::isEightBit(picture.format()) ? "a.png" : "a.exr", 1,
                                     picture, importer);
        return open().loadTexture(path);
    }
    std::shared_ptr<const scene::Texture> loadAsset(std::string_view text) {
        const Path path = addAsset("a.asset", 1, text);
        return open().loadTexture(path);
    }
};

TEST_F(Textures, AreResizedAsTheirSettingsSay) {
    const std::vector<std::pair<std::string_view, glm::ivec2>> cases{
        {"{}", {64, 16}},
        {"{nPOTScale: 0}", {60, 20}},
        {"{nPOTScale: 2}", {64, 32}},
        {"{nPOTScale: 3}", {32, 16}},
        {"{nPOTScale: 0, maxTextureSize: 30}", {30, 10}},
        {"{platformSettings: [{buildTarget: DefaultTexturePlatform, maxTextureSize: 32}, "
         "{buildTarget: Standalone, maxTextureSize: 8, overridden: 0}]}",
         {32, 8}},
        {"{buildTargetSettings: [{buildTarget: Standalone, maxTextureSize: 8}]}", {8, 2}},
        {"{textureShape: 2, generateCubemap: 2, maxTextureSize: 4}", {4, 4}}};
    for (const auto& [importer, size] : cases) {
        const auto texture = import(filled(60, 20, kPureRed), importer);
        EXPECT_EQ(glm::ivec2(texelsOf(texture).base().width(), texelsOf(texture).base().height()),
                  size)
            << importer;
    }
}

TEST_F(Textures, TakeTheirTypeFromMetaFilesOfAnyAge) {
    const std::vector<std::pair<std::string_view, Vec4>> cases{
        {"{textureType: -1}", {0.2f, 0.4f, 0.6f, 0.8f}},
        {"{textureShape: 1, textureType: 1}", {1, 0.4f, 0.4f, 0.2f}},
        {"{textureType: 5, bumpmap: {externalNormalMap: 1}}", {1, 0.4f, 0.4f, 0.2f}},
        {"{textureShape: 1, textureType: 0, bumpmap: {convertToNormalMap: 1}}",
         {0.2f, 0.4f, 0.6f, 0.8f}},
        {"{textureType: 1, bumpmap: {convertToNormalMap: 1}}", {1, 0.5f, 0.5f, 0.5f}},
        {"{alphaUsage: 0}", {0.2f, 0.4f, 0.6f, 1}},
        {"{grayScaleToAlpha: 1}", {0.2f, 0.4f, 0.6f, 0.4f}},
        {"{textureType: 4}", Vec4(0.8f)}};
    for (const auto& [importer, texel] : cases) {
        const auto texture = import(filled(2, 2, {0.2f, 0.4f, 0.6f, 0.8f}), importer);
        EXPECT_TRUE(near(texelsOf(texture).base().pixel(0, 0), texel, 0.01f)) << importer;
    }
    EXPECT_EQ(texelsOf(import(filled(12, 2, kPureRed), "{generateCubemap: 6}")).shape,
              image::Shape::Cube);
    EXPECT_EQ(
        texelsOf(import(filled(12, 2, kPureRed), "{generateCubemap: 6, textureShape: 1}")).shape,
        image::Shape::Tex2D);

    image::Image edge = filled(2, 1, Vec4(0));
    edge.setPixel(0, 0, kPureRed);
    EXPECT_EQ(texelsOf(import(edge, "{alphaIsTransparency: 1}")).base().pixel(1, 0),
              Vec4(1, 0, 0, 0));
}

TEST_F(Textures, KeepTheChannelsOfTheirTypeAndFormat) {
    const auto withFormat = [](int format, std::string_view more = "", int isOverridden = 1) {
        return fmt::format(
            "{{textureShape: 1, platformSettings: [{{buildTarget: Standalone, overridden: {}, "
            "textureFormat: {}}}], {}}}",
            isOverridden, format, more);
    };
    const std::vector<std::pair<std::string, Vec4>> cases{
        {"{textureShape: 1, textureType: 10}", {0, 0, 0, 0.8f}},
        {"{textureShape: 1, textureType: 10, alphaUsage: 2}", {0, 0, 0, 0.4f}},
        {"{textureShape: 1, textureType: 10, singleChannelComponent: 1}", {0.2f, 0, 0, 1}},
        {"{textureShape: 1, textureFormat: 1}", {0.2f, 0.4f, 0.6f, 0.8f}},
        {"{textureType: 5, textureFormat: 1}", {0, 0, 0, 0.8f}},
        {withFormat(3), {0.2f, 0.4f, 0.6f, 1}},
        {withFormat(10), {0.2f, 0.4f, 0.6f, 1}},
        {withFormat(10, "", 0), {0.2f, 0.4f, 0.6f, 0.8f}},
        {withFormat(7), {6 / 31.0f, 25 / 63.0f, 19 / 31.0f, 1}},
        {withFormat(26), {0.2f, 0, 0, 1}},
        {withFormat(27), {0.2f, 0.4f, 0, 1}},
        {withFormat(4, "alphaUsage: 0"), {0.2f, 0.4f, 0.6f, 0.8f}},
        {withFormat(27, "textureType: 1, bumpmap: {flipGreenChannel: 1}"), {0.2f, 0.6f, 0, 1}},
        {withFormat(3, "textureType: 1, bumpmap: {flipGreenChannel: 1}"), {1, 0.6f, 0.6f, 0.2f}},
        {fmt::format("{{swizzle: {}}}", 0x09080403), {0.8f, 0.8f, 0, 1}}};
    for (const auto& [importer, texel] : cases) {
        const auto texture = import(filled(2, 2, {0.2f, 0.4f, 0.6f, 0.8f}), importer);
        EXPECT_TRUE(near(texelsOf(texture).base().pixel(0, 0), texel, 0.003f)) << importer;
        EXPECT_THAT(reports(), testing::IsEmpty());
    }
}

TEST_F(Textures, HaveFourColoursInABlockUnlessTheyAreUncompressed) {
    image::Image ramp = filled(4, 4, Vec4(1));
    for (int i = 0; i < 16; ++i) ramp.setPixel(i % 4, i / 4, Vec4(Vec3(i, i, i) / 15.0f, 1));
    for (const auto& [compression, count] : {std::pair{0, 16}, {1, 4}}) {
        const auto texture =
            import(ramp, fmt::format("{{platformSettings: [{{buildTarget: DefaultTexturePlatform, "
                                     "textureCompression: {}}}]}}",
                                     compression));
        std::set<float> greens;
        for (int i = 0; i < 16; ++i) greens.insert(texelsOf(texture).base().pixel(i % 4, i / 4).g);
        EXPECT_EQ(greens.size(), count);
    }
}

TEST_F(Textures, LoseNothingToCompressionThatABlockCanHold) {
    // Each block has one pure colour, and one alpha or two.
    image::Image blocks = filled(256, 256, Vec4(0));
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; ++x) {
            const int block = x / 4 + y / 4 * 3;
            const int alpha = block + (block % 3 == 0 ? x % 2 : 0);
            blocks.setPixel(
                x, y,
                Vec4(block & 1, block >> 1 & 1, block >> 2 & 1, static_cast<float>(alpha) / 255));
        }
    }
    const auto texture = import(
        blocks,
        "{platformSettings: [{buildTarget: DefaultTexturePlatform, textureCompression: 1}]}");
    image::flipVertically(blocks);
    EXPECT_TRUE(std::ranges::equal(texelsOf(texture).base().bytes(), blocks.bytes()));
}

TEST_F(Textures, KeepSixteenBitsInAFormatThatHasThem) {
    // A grey Photoshop file of one pixel.
    const std::string file = std::string("8BPS\0\1\0\0\0\0\0\0\0\1\0\0\0\1\0\0\0\1\0\x10\0\1", 26) +
                             std::string(14, '\0') + "\x12\x34";
    for (const auto& [compression, red] : {std::pair{0, 0x1234 / 65535.0f}, {1, 0x12 / 255.0f}}) {
        const Path path =
            addFile("a.psd", 1, file,
                    fmt::format("{{platformSettings: [{{buildTarget: DefaultTexturePlatform, "
                                "textureCompression: {}}}]}}",
                                compression));
        EXPECT_FLOAT_EQ(texelsOf(open().loadTexture(path)).base().pixel(0, 0).r, red);
    }
}

TEST_F(Textures, SpreadTheirColoursAfterAlphaIsTakenFromGrey) {
    image::Image edge = filled(2, 1, {0, 0, 0, 1});
    edge.setPixel(0, 0, Vec4(1));
    EXPECT_EQ(texelsOf(import(edge, "{alphaIsTransparency: 1, alphaUsage: 2}")).base().pixel(1, 0),
              Vec4(1, 1, 1, 0));
}

TEST_F(Textures, AreCutIntoLayersInReadingOrder) {
    image::Image sheet = filled(5, 4, Vec4(0));
    sheet.setPixel(2, 1, kPureRed);
    for (const auto& [number, shape] :
         {std::pair{4, image::Shape::Array}, {8, image::Shape::Volume}}) {
        const auto texture = import(
            sheet,
            fmt::format("{{textureShape: {}, flipbookColumns: 2, flipbookRows: 2}}", number));
        EXPECT_EQ(texelsOf(texture).shape, shape);
        ASSERT_EQ(texelsOf(texture).levels[0].size(), 4);
        EXPECT_EQ(texelsOf(texture).levels[0][1].pixel(0, 0), kPureRed);
    }
    EXPECT_FALSE(import(sheet, "{textureShape: 4, flipbookColumns: 6}"));
    EXPECT_THAT(reports(), ElementsAre("error texture-size"));
}

TEST_F(Textures, LoseTheirLargestLevelsToTheQuality) {
    addSettings("QualitySettings", "=47 1 {m_QualitySettings: [textureQuality: 2]}");
    for (const auto& [importer, width] : {std::pair{"{}", 4},
                                          {"{ignoreMipmapLimit: 1}", 16},
                                          {"{mipmaps: {enableMipMap: 0}}", 16}}) {
        EXPECT_EQ(texelsOf(import(filled(16, 16, kPureRed), importer)).base().width(), width);
    }
}

TEST_F(Textures, NameTheSettingsThatAreNotFollowed) {
    for (const char* importer :
         {"{vTOnly: 1}", "{rGBM: 1}", "{mipmapLimitGroupName: Far}", "{textureFormat: 48}"}) {
        EXPECT_TRUE(import(filled(2, 2, kPureRed), importer));
        EXPECT_THAT(reports(), ElementsAre("omission unsupported")) << importer;
    }
    for (const char* fields : {"m_ColorFormat: 17", "m_MipMap: 1, m_GenerateMips: 0"}) {
        EXPECT_TRUE(loadAsset(fmt::format("=84 8400000 {{{}}}", fields)));
        EXPECT_THAT(reports(), ElementsAre("omission unsupported")) << fields;
    }
}

TEST_F(Textures, OfDynamicFontsMayBeEmpty) {
    for (const int size : {0, 512}) {
        const auto atlas =
            loadAsset(fmt::format("=28 1 {{m_Width: {0}, m_Height: {0}, m_TextureFormat: 1, image "
                                  "data: 0, _typelessdata: }}",
                                  size));
        EXPECT_THAT(reports(), testing::IsEmpty());
        EXPECT_EQ(texelsOf(atlas).base().pixel(0, 0), Vec4(0));
    }
}

TEST_F(Textures, ForRenderingMayLackChannelsAndDepth) {
    const std::vector<std::tuple<std::string_view, int, int>> cases{
        {"m_ColorFormat: 15, m_DepthFormat: 0", 1, 0},
        {"m_ColorFormat: 0, m_DepthFormat: 2", 4, 24},
        {"m_ColorFormat: 74, m_EnableCompatibleFormat: 1, m_DepthStencilFormat: 90", 3, 16},
        {"m_ColorFormat: 6, m_EnableCompatibleFormat: 1, m_DepthStencilFormat: 94", 2, 24}};
    for (const auto& [fields, channels, depthBits] : cases) {
        const auto texture = loadAsset(fmt::format("=84 8400000 {{{}}}", fields));
        const auto& target = std::get<scene::RenderTexture>(texture->content);
        EXPECT_EQ(std::pair(target.channels, target.depthBits), std::pair(channels, depthBits));
    }
}

TEST_F(Textures, AreInTheProjectsColorSpace) {
    const image::Image bright = filled(1, 1, {4, 1, 0, 1}, Format::Rgba16F);
    EXPECT_TRUE(near(texelsOf(import(bright, "{}")).base().pixel(0, 0),
                     {std::pow(4.0f, 1 / 2.2f), 1, 0, 1}, 0.01f));
    addSettings("ProjectSettings", "=129 1 {m_ActiveColorSpace: 1}");
    EXPECT_EQ(texelsOf(import(bright, "{}")).base().pixel(0, 0).r, 4);
    for (const auto& [importer, format] : {std::pair{"{}", Format::Srgba8},
                                           {"{mipmaps: {linearTexture: 1}}", Format::Rgba8},
                                           {"{mipmaps: {sRGBTexture: 0}}", Format::Rgba8}}) {
        EXPECT_EQ(texelsOf(import(filled(1, 1, kPureRed), importer)).base().format(), format);
    }
}

TEST_F(Textures, HaveTheirSamplers) {
    using image::Filter;
    using image::Wrap;
    const auto samplerOf = [&](std::string_view importer) {
        return import(filled(2, 2, kPureRed), importer)->sampler;
    };
    EXPECT_EQ(
        samplerOf("{textureSettings: {filterMode: -1, aniso: -1, mipBias: -1, wrapMode: -1}}"),
        image::Sampler());
    EXPECT_EQ(
        samplerOf(
            "{textureSettings: {filterMode: 0, aniso: 4, mipBias: -100, wrapU: 1, wrapV: -1}}"),
        image::Sampler::clamped(Filter::Point));
    EXPECT_EQ(
        samplerOf("{textureSettings: {aniso: 4, mipBias: 0.5, wrapU: 2, wrapV: 3, wrapW: 0}}"),
        (image::Sampler{
            Filter::Trilinear, {Wrap::Mirror, Wrap::MirrorOnce, Wrap::Repeat}, 4, 0.5f}));
    addSettings("QualitySettings", "=47 1 {m_QualitySettings: [anisotropicTextures: 2]}");
    EXPECT_EQ(samplerOf("{}").anisotropy, 9);
    EXPECT_EQ(samplerOf("{textureSettings: {aniso: 0}}").anisotropy, 1);
    EXPECT_EQ(samplerOf("{mipmaps: {enableMipMap: 0}}").anisotropy, 1);
}

TEST_F(Textures, InAssetsDecodeEachFormat) {
    // Each block's first texel picks the blend that is nearest to the first end.
    const std::vector<std::tuple<int, std::string_view, Vec4>> cases{
        {1, "33", {0, 0, 0, 0.2f}},
        {2, "69c3", {0.2f, 0.4f, 0.6f, 0.8f}},
        {3, "336699", {0.2f, 0.4f, 0.6f, 1}},
        {4, "336699cc", {0.2f, 0.4f, 0.6f, 0.8f}},
        {5, "cc336699", {0.2f, 0.4f, 0.6f, 0.8f}},
        {7, "e007", {0, 1, 0, 1}},
        {9, "3333", {0.2f, 0, 0, 1}},
        {13, "9c36", {0.2f, 0.4f, 0.6f, 0.8f}},
        {14, "996633cc", {0.2f, 0.4f, 0.6f, 0.8f}},
        {17, "003c004000440038", {1, 2, 4, 0.5f}},
        {18, "000000c0", {-2, 0, 0, 1}},
        {22, "030400c0", {3, 2, 0, 1}},
        {10, "00f81f0002000000", {2 / 3.0f, 0, 1 / 3.0f, 1}},
        {10, "1f0000f803000000", Vec4(0)},
        {12, "ff000200000000001f0000f803000000", {2 / 3.0f, 0, 1 / 3.0f, 6 / 7.0f}},
        {26, "00ff020000000000", {0.2f, 0, 0, 1}},
        {27, "0000070000000000ff66010000000000", {1, 0.4f, 0, 1}}};
    for (const auto& [format, data, texel] : cases) {
        const auto texture =
            loadAsset(fmt::format("=28 1 {{m_Width: 1, m_Height: 1, m_TextureFormat: {}, image "
                                  "data: 1, _typelessdata: {}}}",
                                  format, data));
        ASSERT_TRUE(texture) << toString(diagnostics);
        EXPECT_TRUE(near(texelsOf(texture).base().pixel(0, 0), texel, 0.004f)) << format;
    }
    EXPECT_FALSE(loadAsset("=28 1 {m_Width: 1, m_Height: 1, m_TextureFormat: 24}"));
    EXPECT_THAT(toString(diagnostics), HasSubstr("BC6H is not supported"));
    EXPECT_FALSE(
        loadAsset("=28 1 {m_Width: 9000, m_Height: 9000, m_TextureFormat: 4, _typelessdata: 00}"));
    EXPECT_THAT(reports(), ElementsAre("error damaged"));
}

// A random block of each mode, with the last texel that Pillow decodes from it.
TEST_F(Textures, InAssetsDecodeBc7) {
    const std::vector<std::pair<std::string_view, Vec4>> cases{
        {"f5b165224a58b791df6af1d8303e61cd", {35, 172, 92, 255}},
        {"c6bb86c3d1c427103c344c4189eb2f1e", {237, 68, 64, 255}},
        {"7cd5d47e446fcec2a3d811736110e578", {214, 57, 24, 255}},
        {"18cccea696762e6116c6e9c92d99bf35", {77, 37, 211, 255}},
        {"902e0718822ce47ca8c74107e66cb0e4", {206, 132, 8, 8}},
        {"a0b3f4d58d82ca6386d2c96e760e819b", {102, 182, 80, 175}},
        {"c0c924c3597164c4a6058a00581a22b2", {38, 55, 64, 127}},
        {"80e50472433d2e44fed8b6b8357e44cd", {4, 215, 69, 109}}};
    for (const auto& [block, codes] : cases) {
        const auto texture = loadAsset(fmt::format(
            "=28 1 {{m_Width: 4, m_Height: 4, m_TextureFormat: 25, _typelessdata: {}}}", block));
        EXPECT_TRUE(near(texelsOf(texture).base().pixel(3, 3), codes / 255.0f)) << block;
    }
}

TEST_F(Textures, InAssetsAreRefusedPastTheLimits) {
    for (const char* size :
         {"m_Width: 16385, m_Height: 1", "m_Width: 1, m_Height: 1, m_Depth: 2049"}) {
        EXPECT_FALSE(loadAsset(fmt::format("=187 1 {{{}, m_Format: 5, _typelessdata: {}}}", size,
                                           std::string(40'000, '0'))));
        EXPECT_THAT(reports(), ElementsAre("error limit"));
    }
}

TEST_F(Textures, InAssetsKeepTheirLayersAndLevels) {
    for (const auto& [type, levelOne] : {std::pair{187, 2}, {117, 4}}) {
        const auto texture =
            loadAsset(fmt::format("={} 1 {{m_Width: 2, m_Height: 1, m_Depth: 2, m_MipCount: 2, "
                                  "m_Format: 5, _typelessdata: 000102030405}}",
                                  type));
        EXPECT_EQ(texelsOf(texture).levels[0].size(), 2);
        EXPECT_EQ(*texelsOf(texture).levels[1][0].rowAs<uint8_t>(0), levelOne);
    }
}

TEST_F(Textures, ForRenderingHaveOldAndNewFormats) {
    const std::vector<std::pair<std::string_view, Format>> cases{
        {"m_ColorFormat: 0", Format::Rgba8},
        {"m_ColorFormat: 0, m_SRGB: 1", Format::Srgba8},
        {"m_ColorFormat: 1", Format::Depth32F},
        {"m_ColorFormat: 2", Format::Rgba16F},
        {"m_ColorFormat: 4, m_EnableCompatibleFormat: 1", Format::Srgba8},
        {"m_ColorFormat: 52, m_EnableCompatibleFormat: 1", Format::Rgba32F}};
    for (const auto& [fields, format] : cases) {
        const auto texture = loadAsset(
            fmt::format("=84 8400000 {{m_Width: 8, m_Height: 4, m_AntiAliasing: 2, {}}}", fields));
        const auto& target = std::get<scene::RenderTexture>(texture->content);
        EXPECT_EQ(std::tuple(target.format, target.width, target.height, target.samples),
                  std::tuple(format, 8, 4, 2));
    }
}

TEST_F(Textures, ThatAreWrittenAsCubemapsReadBack) {
    const Path path = folder.path() / "it's.cubemap";
    for (const Format format : {Format::Rgba16F, Format::Rgba8}) {
        image::CubeFaces faces;
        for (int i = 0; i < 6; ++i) {
            faces.at(i) = filled(2, 2, {0, 0, i * 0.2, 1}, format);
            faces.at(i).setPixel(0, 0, {3, 0.4f, 0, 0.2f});
        }
        ASSERT_TRUE(writeCubemapAsset(Files(), path, faces));
        EXPECT_TRUE(*readCubemapAsset(Files(), path) == faces);
    }
    EXPECT_THAT(*Files().read(path),
                HasSubstr("image data: 96\n  _typelessdata: 33ff6600ff000000"));
    EXPECT_EQ(readCubemapAsset(Files(), addAsset("a.cubemap", 1, "=21 1 {}")).error().code.name(),
              "asset-kind");

    scene::Scene scene;
    UnityProjects projects(Host(), std::nullopt, compiler, diagnostics);
    EXPECT_TRUE(applyOverrides({.globals = {{"_Cube", path.string()}}}, scene, {}, projects,
                               nullptr, diagnostics));
    EXPECT_EQ(texelsOf(scene::slotOf(scene.globals().values, "_Cube").texture).shape,
              image::Shape::Cube);
}

}  // namespace
}  // namespace shadekiln::import::unity
