#pragma once

#include <array>
#include <optional>

#include "device/cpu/kernels/simd.h"
#include "device/cpu/texels.h"

/// Sampling has three stages, each a short loop over the batch. The first finds probes: where, and
/// at which level, each lane looks. The second (tap_making.h) turns them into taps, whatever the
/// format. The third (taps.h) reads and adds up texels, whatever the shape, wrap modes and levels.
SHADEKILN_BEGIN_KERNELS

/// What anisotropic filtering averages: `count` probes, `step` apart, around the position.
struct ProbeLines {
    Row count;
    std::array<Row, 2> step;
};

/// The probes of one fetch.
class Probes {
public:
    /// For any operation but ir::Op::Fetch.
    Probes(const Invocation& invocation, const Fetch& fetch, uint32_t vectors);
    Probes(const Probes&) = delete;
    Probes& operator=(const Probes&) = delete;

    /// Not wrapped yet. On a cube it is the place on a face, from 0 to 1.
    const Row& position(int axis) const { return *position_[axis]; }
    /// Whole numbers: the face of a cube, the layer of an array, or zero.
    const Row& layers() const { return *layers_; }
    /// In 256ths, and within the texture. Only trilinear filtering has fractions.
    const Row& levels() const { return *levels_; }
    /// Set if all lanes have one probe, in this level alone.
    std::optional<int> onlyLevel() const { return onlyLevel_; }
    /// Null if each lane has one probe.
    const ProbeLines* lines() const { return hasLines_ ? &lines_ : nullptr; }

private:
    /// How each coordinate changes from one pixel to the next, across and down.
    using Gradients = std::array<std::array<F32Part, 3>, 2>;

    const Row& operand(int index) const { return rows_[fetch_.operandRows[index]]; }
    Gradients gradientsAt(size_t lane, int axes) const;
    F32Part squaredTexels(const std::array<F32Part, 3>& gradient, int axes) const;
    I32Part toFixedLevel(F32Part level) const;

    template <bool Measures>
    void projectOntoCube();
    void roundLayers();
    template <typename Keep>
    F32Part measure(const Gradients& gradients, int axes, Keep keep);
    template <int Axes>
    void measureLanes();
    template <int Axes>
    void measureQuads();
    template <typename ToLevel>
    void addBiases(const Row& row, ToLevel toLevel);
    void findLevels();

    const Row* rows_;
    const Fetch& fetch_;
    const TexelView& texels_;
    const image::Sampler& sampler_;
    uint32_t vectors_;
    int coordinates_;
    std::array<float, 3> size_;  ///< In texels.
    bool hasLines_ = false;
    std::optional<int> onlyLevel_;

    // For toFixedLevel.
    float levelBias_ = 0;
    float lastLevel_ = 0;
    float levelRounding_ = 0;
    int32_t levelBits_ = 0;

    // Each points to an operand, to the row of zeros, or to one of the rows below.
    std::array<const Row*, 3> position_;
    const Row* layers_;
    const Row* levels_;

    std::array<Row, 2> onFace_;
    Row ownLayers_;
    Row ownLevels_;
    ProbeLines lines_;
};

SHADEKILN_END_KERNELS
