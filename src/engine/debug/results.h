#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/maths.h"
#include "device/draw_state.h"
#include "device/resources.h"
#include "image/image.h"
#include "render/core/draw_inputs.h"
#include "scene/scene.h"

/// What the debugger finds. It is plain data, and outlives the scene and the compiler.
namespace shadekiln::debug {

/// A line of one of the user's files.
struct SourceLine {
    std::string file;
    int number = 0;
    std::string text;  ///< As written; see `printable`.
};

enum class NumberKind : uint8_t { Bool, Int, Float };

/// A scalar, a vector, or a matrix row by row. Structs and arrays come one member at a time.
struct TracedValue {
    std::string name;  ///< Such as "rim", "o.Albedo" or "weights[2]".
    NumberKind kind = NumberKind::Float;
    int rows = 1;
    std::vector<double> numbers;  ///< Exactly the shader's.
};

/// One thing that the user's code did.
struct Step {
    enum class Kind : uint8_t {
        Call,       ///< A function starts. The value has its name, and no numbers.
        Parameter,  ///< Those of the first function are the stage's inputs.
        Variable,   ///< Declared, assigned, or written by a call.
        Uniform,    ///< Read, for the first time.
        Texel,      ///< The value is named after the texture.
        Condition,  ///< Of an `if` or a `switch`.
        Iteration,  ///< A loop's body starts. The value counts from 1.
        Return,
        Discard,     ///< A `discard` or `clip`. If the value is true, the trace ends here.
        Expression,  ///< The value is named with its text. Only a Focus gives these.
    };

    Kind kind = Kind::Variable;
    std::shared_ptr<const SourceLine> line;  ///< Steps of one trace on one line share it.
    TracedValue value;
    std::vector<double> coordinates;           ///< Of a texel.
    int callDepth = 0;                         ///< The user's functions that wait for this one.
    int loopDepth = 0;                         ///< The loops around it, those of callers too.
    std::shared_ptr<const SourceLine> caller;  ///< Of a call that the user's code makes.
    int column = 0;
};

/// One run of a stage. It is empty if the stage has no code of the user's.
struct Trace {
    static constexpr size_t kMaxSteps = 10'000;

    std::vector<Step> steps;
    bool isCut = false;  ///< The run went on after the last step that fitted.
};

struct VertexTrace {
    uint32_t index = 0;  ///< In the mesh.
    Trace trace;
};

/// A hull, domain or geometry shader. Of a domain shader it is the run for the first corner.
struct StageTrace {
    std::string stage;
    Trace trace;
};

/// What became of a triangle at a pixel. With several reasons, it is the first.
enum class Outcome : uint8_t {
    Culled,
    StencilFailed,
    DepthFailed,
    Discarded,
    Masked,  ///< It passed every test, but its ColorMask is 0.
    Written,
};

/// The names of what a draw draws.
struct DrawLabel {
    std::string object;  ///< Or "sky", "image effect", "light volume" or "screen".
    scene::NodeId node;
    std::string material;
    std::string shader;
    std::string pass;   ///< Its name and its LightMode, else its number.
    std::string light;  ///< Empty if the pass has none.
    std::vector<std::string> keywords;
    std::string file;  ///< Of the pass. Empty if it is a built-in one.
    int line = 0;
};

/// One triangle of a draw at a pixel. Colours are as shaders write them.
struct Fragment : DrawLabel {
    uint32_t triangle = 0;  ///< Its number in the mesh.

    Outcome outcome = Outcome::Written;
    int samples = 1;         ///< Of the pixel.
    int coveredSamples = 1;  ///< Of those, the ones within the triangle.
    int passedSamples = 1;   ///< Of those, the ones that passed every test.
    Vec4 before{0};
    std::optional<Vec4> output;  ///< The shader's, unless it was culled or discarded.
    Vec4 after{0};

    Trace trace;
    std::vector<VertexTrace> vertices;
    std::vector<StageTrace> stages;  ///< Those between the vertices and the pixel.
};

struct PixelHistory {
    static constexpr size_t kMaxFragments = 1000;
    /// Once its traces have this many steps together, those that follow are cut at their start.
    static constexpr size_t kMaxSteps = 200'000;

    glm::ivec2 pixel{0};
    Vec4 color{0};  ///< In the picture, as its file would hold it.
    /// Whether that is on the sRGB curve, while the colours of the fragments are linear light.
    bool isEncoded = false;
    /// In order. Culled triangles are listed only for a draw that has no others at the pixel.
    std::vector<Fragment> fragments;
    bool isCut = false;  ///< There were too many fragments.
};

/// Characters of a line. A trace with a focus has only the expressions that include all of them.
struct Focus {
    std::string file;
    int line = 0;
    int column = 0;
    int length = 0;
};

/// A variable as the user's code leaves it on a line, or an expression that begins on the line.
struct VariableName {
    std::string file;  ///< The last names of its path. If empty, any file with the variable.
    int line = 0;
    /// As in a trace, perhaps with a swizzle: "o.Albedo", "return", "uv.x". Or as it is written,
    /// white space aside: "dot(n, l)".
    std::string name;
    int column = 0;  ///< If set, the name is that of the expression which begins there.
};

/// A variable at every pixel where its line ran.
struct Painting {
    /// Floats, top row first. A scalar is grey, missing colours are 0 and a missing alpha is 1.
    /// Other pixels are transparent black.
    image::Image picture;
    size_t pixelCount = 0;
    TracedValue least;  ///< Of each component, leaving out NaNs.
    TracedValue greatest;
};

/// A line that makes the first NaN or infinity of some pixels.
struct NanSource {
    SourceLine line;
    int column = 0;
    std::string what;   ///< Such as "'normalize'", "the operator '/'" or "'o.Albedo'".
    bool isNan = true;  ///< Else an infinity.
    std::string object;
    size_t pixelCount = 0;
    glm::ivec2 firstPixel{0};
    bool losesTriangles = false;  ///< It reaches the position of a vertex.
};

struct NanReport {
    std::vector<NanSource> sources;  ///< In the order in which the frame met them.
    /// The frame in dim grey, with NaNs in magenta and infinities in cyan.
    image::Image picture;
};

/// What a target held at one moment of a frame.
struct TargetPicture {
    /// The render texture's, and those by which shaders read it.
    std::vector<std::string> names;
    device::TextureInfo info;
    image::Image picture;  ///< Top row first. A cube is a cross.
};

/// Draws that follow each other into one target.
struct DrawGroup {
    enum class Role : uint8_t { Objects, GBuffer, Lights, Effect };

    render::Purpose purpose = render::Purpose::View;
    Role role = Role::Objects;
    std::string camera;
    std::string light;               ///< Of a shadow map.
    std::vector<std::string> names;  ///< As those of a TargetPicture.
    device::TextureInfo info;        ///< Of the first attachment.
    int face = 0;                    ///< Of a cube.
};

struct ListedDraw : DrawLabel {
    struct Read {
        std::string name;
        size_t target = 0;
    };

    size_t group = 0;
    uint32_t triangleCount = 0;
    std::vector<std::string> state;  ///< As lines of ShaderLab.
    std::vector<Read> reads;
    /// Only of a draw that cannot be repeated: its first target afterwards, shrunk.
    image::Image picture;
};

struct DrawList {
    static constexpr size_t kMaxDraws = 5000;
    static constexpr size_t kMaxTargets = 64;
    static constexpr size_t kMaxKeptPictures = 256;

    std::vector<DrawGroup> groups;
    std::vector<ListedDraw> draws;
    bool isCut = false;
    /// Each target that a draw read, as it was then, and then the other targets of cameras.
    std::vector<TargetPicture> targets;
    /// After the draw that was asked for, top row first: its colour targets, and its depth buffer
    /// unless that has several samples.
    std::vector<image::Image> attachments;
};

}  // namespace shadekiln::debug
