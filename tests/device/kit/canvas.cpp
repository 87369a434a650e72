#include "tests/device/kit/canvas.h"

#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "tests/device/kit/devices.h"

namespace shadekiln::test {
namespace {

std::string describe(Vec4 value) {
    return fmt::format("({}, {}, {}, {})", value.x, value.y, value.z, value.w);
}

}  // namespace

Triangles fullScreen(Vec4 data, float depth) {
    const auto corner = [&](float x, float y) { return Vertex{{x, y, depth, 1}, data}; };
    return {corner(-1, 1), corner(1, 1),  corner(-1, -1),
            corner(1, 1),  corner(1, -1), corner(-1, -1)};
}

device::DrawState additive() {
    device::DrawState state = kPlain;
    state.blend[0].color.destination = device::BlendFactor::One;
    state.blend[0].alpha.destination = device::BlendFactor::One;
    return state;
}

device::DrawState depthTested(device::Compare compare) {
    return {.cull = device::Cull::None, .depthCompare = compare, .depthWrite = true};
}

Canvas::Canvas(device::Device& device, const CanvasOptions& options)
    : device_(device), options_(options) {
    const auto surface = [&](image::Format format, int samples) {
        return device::Surface{addTarget({.format = format,
                                          .width = options.width,
                                          .height = options.height,
                                          .samples = samples})};
    };
    for (int i = 0; i < options.colors; ++i) {
        pass.colors.push_back({surface(options.format, options.samples), Vec4(0)});
        if (options.samples > 1) pass.colors.back().resolve = surface(options.format, 1);
    }
    if (options.hasDepth) pass.depth = {surface(image::Format::Depth32F, options.samples), 1.0F};
    next_.viewport = {0, 0, options.width, options.height};
}

Canvas::~Canvas() {
    EXPECT_TRUE(device_.finish() || options_.mayFail);
}

Vec4 Canvas::at(float x, float y, float depth, float w) const {
    const Vec2 size(options_.width, options_.height);
    return Vec4(2 * x / size.x - 1, 1 - 2 * y / size.y, depth, 1) * w;
}

template <typename T>
T* Canvas::keep(std::unique_ptr<T> resource) {
    return static_cast<T*>(resources_.emplace_back(std::move(resource)).get());
}

device::Texture* Canvas::addTexture(const image::TextureData& data) {
    return keep(device_.createTexture(data));
}

device::Texture* Canvas::addTarget(const device::TextureInfo& info) {
    return keep(device_.createTarget(info));
}

const device::Geometry* Canvas::addGeometry(const device::GeometryData& data) {
    return keep(device_.createGeometry(data));
}

void Canvas::use(const ShaderSource& source) {
    use(buildProgram(source));
}

void Canvas::use(std::shared_ptr<const ir::Program> program) {
    next_.shader = keep(device_.createShader(std::move(program)));
}

void Canvas::setUniforms(const std::vector<uint32_t>& words) {
    next_.firstUniformWord = static_cast<uint32_t>(pass.uniformWords.size());
    pass.uniformWords.insert(pass.uniformWords.end(), words.begin(), words.end());
}

void Canvas::setBindings(const std::vector<device::TextureBinding>& bindings) {
    next_.firstBinding = static_cast<uint32_t>(pass.bindings.size());
    pass.bindings.insert(pass.bindings.end(), bindings.begin(), bindings.end());
}

device::Draw& Canvas::draw(const Triangles& triangles, const device::DrawState& state) {
    std::vector<float> positions;
    std::vector<float> data;
    for (const Vertex& vertex : triangles) {
        for (int i = 0; i < 4; ++i) {
            positions.push_back(vertex.position[i]);
            data.push_back(vertex.data[i]);
        }
    }
    std::vector<uint32_t> indices(triangles.size());
    std::iota(indices.begin(), indices.end(), 0);
    const auto count = static_cast<uint32_t>(indices.size());
    device::GeometryData geometry{count, {{positions}, {data}}, {}, indices};
    std::fill(geometry.streamOfAttribute.begin() + 1, geometry.streamOfAttribute.end(), 1);
    return draw(addGeometry(geometry), count, state);
}

device::Draw& Canvas::draw(const device::Geometry* geometry, uint32_t indexCount,
                           const device::DrawState& state) {
    if (next_.shader == nullptr) use(ShaderSource{});
    next_.geometry = geometry;
    next_.indexCount = indexCount;
    next_.state = state;
    return pass.draws.emplace_back(next_);
}

void Canvas::submit() {
    device_.submit(pass);
    pass.draws.clear();
    for (device::ColorAttachment& attachment : pass.colors) attachment.clear.reset();
    if (pass.depth) pass.depth->clear.reset();
}

image::Image Canvas::color(size_t target) {
    submit();
    const device::ColorAttachment& attachment = pass.colors.at(target);
    return valueOf(device_.read(attachment.resolve.value_or(attachment.surface)));
}

image::Image Canvas::depth() {
    submit();
    return valueOf(device_.read(pass.depth.value().surface));
}

image::Image Canvas::stencil() {
    submit();
    use(ShaderSource{});
    pass.colors[0].clear = Vec4(0);
    device::DrawState state = additive();
    for (int bit = 1; bit < 256; bit *= 2) {
        state.stencil = {{device::Compare::Equal}, {}, 0xFF, static_cast<uint8_t>(bit)};
        draw(fullScreen(Vec4(static_cast<float>(bit))), state);
    }
    return color();
}

testing::AssertionResult isNear(Vec4 actual, Vec4 expected, float tolerance) {
    for (int i = 0; i < 4; ++i) {
        const bool bothNan = std::isnan(actual[i]) && std::isnan(expected[i]);
        if (bothNan || actual[i] == expected[i] || std::abs(actual[i] - expected[i]) <= tolerance)
            continue;
        return testing::AssertionFailure() << describe(actual) << " for " << describe(expected);
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult matches(const image::Image& image, const Expectation& expected,
                                 float tolerance, int outliers) {
    constexpr int kMaxListed = 4;
    int checked = 0;
    int wrong = 0;
    std::string list;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const std::optional<Vec4> value = expected(x, y);
            if (!value) continue;
            ++checked;
            const testing::AssertionResult near = isNear(image.pixel(x, y), *value, tolerance);
            if (!near && ++wrong <= kMaxListed)
                list += fmt::format("\n  pixel {},{} has {}", x, y, near.message());
        }
    }
    if (checked > 0 && wrong <= outliers) return testing::AssertionSuccess();
    return testing::AssertionFailure() << wrong << " of " << checked << " pixels are wrong" << list;
}

testing::AssertionResult isFilledWith(const image::Image& image, Vec4 expected, float tolerance) {
    return matches(image, [&](int, int) { return expected; }, tolerance);
}

image::Image makeImage(int width, int height, image::Format format,
                       const std::function<Vec4(int x, int y)>& valueAt) {
    image::Image image(width, height, format);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) image.setPixel(x, y, valueAt(x, y));
    return image;
}

}  // namespace shadekiln::test
