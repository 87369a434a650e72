#include "compiler/hlsl/lower/sampling.h"

#include <array>
#include <optional>

#include "compiler/hlsl/builtins/maths.h"

namespace shadekiln::hlsl {
namespace {

using ir::Op;
using maths::direct;

constexpr uint32_t kLevelCountAxis = 3;

/// One call of a texture's method, with its arguments sorted by meaning.
class Sampling {
public:
    Sampling(Context& context, const ObjectKind& kind, uint32_t binding)
        : context_(context), kind_(kind), binding_(binding) {}

    void addArgument(char letter, const Values& values) {
        switch (letter) {
            case 'c':
            case 'd':
            case 'i': coordinates_ = values; break;
            case 'P':
            case 'B':
            case 'L':
            case 'I': addPackedArgument(letter, values); break;
            case 'b': bias_ = values[0]; break;
            case 'l':
            case 'm': level_ = values[0]; break;
            case 'k': leastLevel_ = values[0]; break;
            case 'r': reference_ = values[0]; break;
            case 'x': gradients_[0] = values; break;
            case 'y': gradients_[1] = values; break;
            case 'o': offsets_.push_back(values); break;
            default: break;
        }
    }

    Values sample() {
        const bool needsDerivatives = !level_ && gradients_[0].empty();
        if (needsDerivatives) {
            context_.noteFragmentOnly("sampling without a mip level",
                                      "use tex2Dlod, texCUBElod or SampleLevel");
        }
        if (leastLevel_) level_ = maths::max(unclampedLevel() + bias_, *leastLevel_);
        if (!offsets_.empty()) applyOffset(level_ ? *level_ : unclampedLevel() + bias_);
        if (level_) return channels(emit(Op::SampleLevel, {*level_}));
        if (needsDerivatives) return channels(emit(Op::Sample, {bias_}));
        Values gradients;
        for (Values& gradient : gradients_) {
            if (kind_.axes == 1) gradient.push_back(0.0F);
            gradients.append(gradient);
        }
        return channels(emit(Op::SampleGrad, gradients));
    }

    Values compare() {
        if (!offsets_.empty()) applyOffset(0.0F);
        return {asFloat(emit(Op::SampleCompare, {reference_}))};
    }

    /// Samples the centres of the four texels that a bilinear filter would blend.
    Values gather(uint32_t channel, bool compares) {
        constexpr std::array<std::array<float, 2>, 4> kCentres = {
            {{0.5F, 1.5F}, {1.5F, 1.5F}, {1.5F, 0.5F}, {0.5F, 0.5F}}};
        const Values point = coordinates_;
        Values texels;
        for (size_t i = 0; i < kCentres.size(); ++i) {
            for (uint32_t axis = 0; axis < std::min<uint32_t>(kind_.axes, 2); ++axis) {
                const Scalar extent = size(axis).to(Representation::Float);
                Scalar texel = direct<Op::Floor>(maths::mad(point[axis], extent, -0.5F));
                if (!offsets_.empty()) {
                    texel = texel + offsets_[i % offsets_.size()][axis].to(Representation::Float);
                }
                coordinates_[axis] = (texel + kCentres[i][axis]) / extent;
            }
            texels.push_back(compares ? asFloat(emit(Op::SampleCompare, {reference_}))
                                      : channels(emit(Op::SampleLevel, {0.0F}))[channel]);
        }
        return texels;
    }

    Values fetch() {
        for (uint32_t axis = 0; axis < kind_.axes && !offsets_.empty(); ++axis) {
            coordinates_[axis] = coordinates_[axis] + offsets_[0][axis];
        }
        return channels(emit(Op::Fetch, {level_.value_or(0)}));
    }

    Values measure() {
        Values sizes;
        for (uint32_t axis = 0; axis < kind_.sizeCount(); ++axis) {
            sizes.push_back(axis < kind_.axes ? sizeAtLevel(axis) : size(axis));
        }
        sizes.push_back(size(kLevelCountAxis));
        return sizes;
    }

    Values level(bool clamps) {
        context_.noteFragmentOnly("CalculateLevelOfDetail");
        return {clamps ? clampedToLevels(unclampedLevel()) : unclampedLevel()};
    }

private:
    void addPackedArgument(char letter, const Values& values) {
        coordinates_ = Values(values.begin(), values.begin() + kind_.coordinateCount());
        if (letter == 'P') {
            for (Scalar& coordinate : coordinates_) coordinate = coordinate / values.back();
        } else if (letter == 'B') {
            bias_ = values.back();
        } else {
            level_ = values.back();
        }
    }

    Scalar asFloat(ir::Value value) { return context_.wrap(value, Representation::Float); }

    Scalar size(uint32_t axis) {
        return Scalar::emit(Op::TextureSize, {context_.constant(Representation::Uint, axis)},
                            binding_);
    }

    Scalar sizeAtLevel(uint32_t axis) {
        if (!level_) return size(axis);
        return maths::max(size(axis) >> level_->to(Representation::Uint), 1U);
    }

    /// An offset counts texels of the level that is read; between two levels, of the nearer.
    void applyOffset(Scalar level) {
        const Scalar nearest =
            direct<Op::Floor>(clampedToLevels(level) + 0.5F).to(Representation::Uint);
        for (uint32_t axis = 0; axis < kind_.axes; ++axis) {
            const Scalar texels = offsets_[0][axis].to(Representation::Float);
            const Scalar extent = maths::max(size(axis) >> nearest, 1U).to(Representation::Float);
            coordinates_[axis] = coordinates_[axis] + texels / extent;
        }
    }

    Scalar clampedToLevels(Scalar level) {
        return maths::clamp(level, 0.0F, (size(kLevelCountAxis) - 1).to(Representation::Float));
    }

    Scalar unclampedLevel() {
        // On a cube, the coordinates of a face run from -1 to 1 after division by the longest.
        Scalar scale = 1.0F;
        if (kind_.isCube) {
            scale =
                0.5F / maths::max(maths::max(absolute(coordinates_[0]), absolute(coordinates_[1])),
                                  absolute(coordinates_[2]));
        }
        Values across;
        Values down;
        for (uint32_t axis = 0; axis < kind_.axes; ++axis) {
            const Scalar extent = size(kind_.isCube ? 0 : axis).to(Representation::Float);
            const Scalar texel = coordinates_[axis] * scale * extent;
            const bool isGiven = !gradients_[0].empty();
            across.push_back(isGiven ? gradients_[0][axis] * extent : direct<Op::Ddx>(texel));
            down.push_back(isGiven ? gradients_[1][axis] * extent : direct<Op::Ddy>(texel));
        }
        return direct<Op::Log2>(maths::max(maths::dot(across, across), maths::dot(down, down))) *
               0.5F;
    }

    ir::Value emit(Op op, const Values& afterCoordinates) {
        std::vector<ir::Value> operands;
        for (const Scalar& coordinate : coordinates_) operands.push_back(coordinate.value());
        if (kind_.axes == 1) {
            operands.push_back(op == Op::Fetch ? ir::Value::integer(0) : ir::Value::real(0.5F));
        }
        for (const Scalar& operand : afterCoordinates) operands.push_back(operand.value());
        return context_.builder().emit(op, operands, binding_);
    }

    Values channels(ir::Value texel) {
        Values values(4);
        for (uint32_t i = 0; i < values.size(); ++i) {
            values[i] = asFloat(context_.builder().emit(Op::Channel, {texel}, i));
        }
        return values;
    }

    Context& context_;
    const ObjectKind& kind_;
    uint32_t binding_;
    Values coordinates_;
    Scalar bias_ = 0.0F;
    std::optional<Scalar> level_;
    std::optional<Scalar> leastLevel_;
    Scalar reference_;
    std::array<Values, 2> gradients_;
    std::vector<Values> offsets_;
};

}  // namespace

Values emitSampling(Context& context, const Method& method, const ObjectKind& kind,
                    uint32_t binding, std::span<const Values> arguments) {
    Sampling sampling(context, kind, binding);
    for (size_t i = 0; i < arguments.size(); ++i) {
        sampling.addArgument(method.parameters()[i], arguments[i]);
    }
    switch (method.action) {
        case Method::Action::Sample: return sampling.sample();
        case Method::Action::Compare: return sampling.compare();
        case Method::Action::Gather: return sampling.gather(method.channel, false);
        case Method::Action::GatherCompare: return sampling.gather(0, true);
        case Method::Action::Fetch: return sampling.fetch();
        case Method::Action::Measure: return sampling.measure();
        default: return sampling.level(method.action == Method::Action::Level);
    }
}

}  // namespace shadekiln::hlsl
