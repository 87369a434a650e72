#include "device/cpu/kernels/probes.h"

#include "compiler/ir/op_info.h"
#include "device/cpu/kernels/cube_face.h"
#include "device/cpu/kernels/shuffles.h"

SHADEKILN_BEGIN_KERNELS
namespace {

bool hasGradients(ir::Op op) {
    return op == ir::Op::Sample || op == ir::Op::SampleGrad;
}

/// The level of detail, log2 of a footprint's length in texels, from the square of that length. It
/// is accurate to 0.001.
SHADEKILN_INLINE F32Part levelOf(F32Part squaredLength) {
    constexpr int kMantissaBits = 23;
    constexpr std::array kHalfLog2{0.712297F, -0.294603348F, 0.082691893F};
    const auto bits = as<I32Part>(abs(squaredLength));
    const F32Part rest = toFloat(bits & ((1 << kMantissaBits) - 1)) * 0x1p-23F;
    const F32Part whole =
        fma(toFloat(bits >> kMantissaBits), splat<F32Part>(0.5F), splat<F32Part>(-63.5F));
    return fma(polynomial(rest, kHalfLog2), rest, whole);
}

/// The bits in which the lanes of some vectors differ from a word.
SHADEKILN_INLINE I32Part differences(const Row& row, uint32_t vectors, int32_t word) {
    I32Part bits{};
    forEachPartOf(vectors, [&](size_t lane) { bits |= loadPart<I32Part>(row, lane) ^ word; });
    return bits;
}

}  // namespace

SHADEKILN_INLINE Probes::Gradients Probes::gradientsAt(size_t lane, int axes) const {
    Gradients gradients{};
    if (fetch_.op == ir::Op::SampleGrad) {
        const int first = coordinates_;
        SHADEKILN_UNROLL
        for (int i = 0; i < axes; ++i) {
            gradients[0][i] = loadPart(operand(first + i), lane);
            gradients[1][i] = loadPart(operand(first + axes + i), lane);
        }
        return gradients;
    }
    SHADEKILN_UNROLL
    for (int i = 0; i < axes; ++i) {
        const F32Part coordinate = loadPart(operand(i), lane);
        gradients[0][i] = spread<1>(coordinate) - spread<0>(coordinate);
        gradients[1][i] = spread<2>(coordinate) - spread<0>(coordinate);
    }
    return gradients;
}

SHADEKILN_INLINE F32Part Probes::squaredTexels(const std::array<F32Part, 3>& gradient,
                                               int axes) const {
    const auto along = [&](int axis) { return gradient[axis] * size_[axis]; };
    const F32Part flat = fma(along(1), along(1), along(0) * along(0));
    return axes == 2 ? flat : fma(along(2), along(2), flat);
}

SHADEKILN_INLINE I32Part Probes::toFixedLevel(F32Part level) const {
    const F32Part within = clamp(level + levelBias_, 0.0F, lastLevel_);
    return convert<I32Part>(
               fma(within, splat<F32Part>(float{kFractionOne}), splat<F32Part>(levelRounding_))) &
           levelBits_;
}

/// A footprint's squared length is left where its level will be.
template <bool Measures>
void Probes::projectOntoCube() {
    const std::array<const Row*, 3> direction = position_;
    forEachPartOf(vectors_, [&](size_t lane) SHADEKILN_INLINE_LAMBDA {
        const CubeFace face({loadPart(*direction[0], lane), loadPart(*direction[1], lane),
                             loadPart(*direction[2], lane)});
        if constexpr (Measures) {
            const Gradients gradients = gradientsAt(lane, 3);
            storePart(ownLevels_, lane,
                      max(squaredTexels(face.gradient(gradients[0]), 2),
                          squaredTexels(face.gradient(gradients[1]), 2)));
        }
        const auto [across, down] = face.position();
        storePart(onFace_[0], lane, across);
        storePart(onFace_[1], lane, down);
        storePart(ownLayers_, lane, face.index());
    });
    position_ = {onFace_.data(), &onFace_[1], &rows_[kZeroRow]};
    layers_ = &ownLayers_;
}

void Probes::roundLayers() {
    const auto last = static_cast<float>(texels_.layers - 1);
    forEachPartOf(vectors_, [&](size_t lane) {
        storePart(ownLayers_, lane, roundToInt(clamp(loadPart(operand(2), lane), 0.0F, last)));
    });
    layers_ = &ownLayers_;
}

/// Returns the level, and gives the lines of probes to `keep(row, values)`.
template <typename Keep>
SHADEKILN_INLINE F32Part Probes::measure(const Gradients& gradients, int axes, Keep keep) {
    const F32Part alongX = squaredTexels(gradients[0], axes);
    const F32Part alongY = squaredTexels(gradients[1], axes);
    const F32Part longer = max(alongX, alongY);
    if (!hasLines_) return levelOf(longer);

    // The probes lie along the longer gradient, and each is as wide as the shorter one, or one
    // texel. This simplifies Direct3D 11.3, section 7.18.11, which first makes the gradients
    // orthogonal.
    const F32Part one = splat<F32Part>(1.0F);
    const F32Part ratio = clamp(sqrt(longer / max(min(alongX, alongY), one)), 1.0F,
                                static_cast<float>(sampler_.anisotropy));
    const F32Part count = floor(ratio + 0.75F);
    const F32Part share = 1 / ratio;
    const F32Part spacing = (1 - share) / max(count - 1, one);
    keep(lines_.count, count);
    SHADEKILN_UNROLL
    for (int axis = 0; axis < 2; ++axis) {
        const F32Part side = select(alongX > alongY, gradients[0][axis], gradients[1][axis]);
        keep(lines_.step[axis], select(count > 1, side * spacing, F32Part{}));
    }
    return levelOf(longer * (share * share));
}

template <int Axes>
void Probes::measureLanes() {
    forEachPartOf(vectors_, [&](size_t lane) SHADEKILN_INLINE_LAMBDA {
        const auto keep = [&](Row& row, F32Part values) { storePart(row, lane, values); };
        storePart(ownLevels_, lane, toFixedLevel(measure(gradientsAt(lane, Axes), Axes, keep)));
    });
}

/// The pixels of a quad share their footprint, so one part can measure those of four.
template <int Axes>
void Probes::measureQuads() {
    constexpr size_t kStride = size_t{4} * kPartLanes;
    const bool isBiased = fetch_.operandRows[coordinates_] != kZeroRow;
    const size_t end = std::bit_width(vectors_) * size_t{kLanes};
    for (size_t first = 0; first < end; first += kStride) {
        Gradients gradients{};
        SHADEKILN_UNROLL
        for (int axis = 0; axis < Axes; ++axis) {
            const auto pixels =
                transposeQuads(loadPart<std::array<F32Part, 4>>(operand(axis), first));
            gradients[0][axis] = pixels[1] - pixels[0];
            gradients[1][axis] = pixels[2] - pixels[0];
        }
        const auto keep = [&](Row& row, auto values) { storePart(row, first, spreadEach(values)); };
        const F32Part level = measure(gradients, Axes, keep);
        keep(ownLevels_, isBiased ? as<I32Part>(level) : toFixedLevel(level));
    }
    if (isBiased) addBiases(ownLevels_, [](F32Part level) { return level; });
}

/// Adds the operand after the coordinates to `toLevel` of a row, unless that is a gradient.
template <typename ToLevel>
SHADEKILN_INLINE void Probes::addBiases(const Row& row, ToLevel toLevel) {
    const Row& biases = fetch_.op == ir::Op::SampleGrad ? rows_[kZeroRow] : operand(coordinates_);
    forEachPartOf(vectors_, [&](size_t lane) SHADEKILN_INLINE_LAMBDA {
        const F32Part level = toLevel(loadPart(row, lane)) + loadPart(biases, lane);
        storePart(ownLevels_, lane, toFixedLevel(level));
    });
}

void Probes::findLevels() {
    const bool blends = sampler_.filter == image::Filter::Trilinear;
    levelBias_ = sampler_.levelBias;
    lastLevel_ = static_cast<float>(texels_.levels - 1);
    levelRounding_ = blends ? 0.5F : 0.5F * kFractionOne;
    levelBits_ = blends ? -1 : -kFractionOne;
    levels_ = &ownLevels_;

    const bool isVolume = texels_.kind == ir::TextureKind::Volume;
    if (!hasGradients(fetch_.op))
        addBiases(rows_[kZeroRow], [](F32Part /*zero*/) { return F32Part{}; });
    else if (texels_.kind == ir::TextureKind::Cube)
        addBiases(ownLevels_, [](F32Part squaredLength) { return levelOf(squaredLength); });
    else if (fetch_.op == ir::Op::Sample)
        isVolume ? measureQuads<3>() : measureQuads<2>();
    else
        isVolume ? measureLanes<3>() : measureLanes<2>();

    hasLines_ = hasLines_ && !isZero(differences(lines_.count, vectors_, as<int32_t>(1.0F)));
    const auto first = as<int32_t>(ownLevels_.lanes[*SetBits(vectors_) * size_t{kLanes}]);
    if (!hasLines_ && first % kFractionOne == 0 && isZero(differences(ownLevels_, vectors_, first)))
        onlyLevel_ = first >> kFractionBits;
}

Probes::Probes(const Invocation& invocation, const Fetch& fetch, uint32_t vectors)
    : rows_(invocation.rows),
      fetch_(fetch),
      texels_(*invocation.textures[fetch.binding].texels),
      sampler_(invocation.textures[fetch.binding].sampler),
      vectors_(vectors),
      coordinates_(static_cast<int>(ir::coordinateCount(texels_.kind))),
      size_{static_cast<float>(texels_.width), static_cast<float>(texels_.height),
            static_cast<float>(texels_.layers)},
      position_{&operand(0), &operand(1), &operand(2)},
      layers_(&rows_[kZeroRow]),
      levels_(&rows_[kZeroRow]) {
    using enum ir::TextureKind;
    const bool hasLevels = texels_.levels > 1 && fetch.op != ir::Op::SampleCompare;
    if (texels_.kind == Cube)
        hasLevels&& hasGradients(fetch.op) ? projectOntoCube<true>() : projectOntoCube<false>();
    if (texels_.kind == Array) roundLayers();

    hasLines_ = sampler_.anisotropy > 1 && sampler_.filter == image::Filter::Trilinear &&
                hasGradients(fetch.op) && (texels_.kind == Tex2D || texels_.kind == Array);
    if (hasLevels || hasLines_)
        findLevels();
    else
        onlyLevel_ = 0;
}

SHADEKILN_END_KERNELS
