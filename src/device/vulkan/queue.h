#pragma once

#include <array>
#include <memory>
#include <vector>

#include "device/vulkan/memory.h"

namespace shadekiln::vulkan {

/// Memory that the host may write now, and that the commands of the current batch may read.
struct TransientRange {
    vk::Buffer buffer;
    vk::DeviceSize offset = 0;
    std::byte* bytes = nullptr;
};

/// Records commands in a ring of batches, so that the host fills one while the device runs others.
class Queue {
public:
    /// The most that one draw can have.
    static constexpr vk::DeviceSize kUniformChunkBytes = 1 << 20;

    explicit Queue(Allocator& allocator);
    ~Queue();
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    const Gpu& gpu() const { return gpu_; }

    /// The current batch's commands, after all barriers added so far.
    const vk::raii::CommandBuffer& commands();

    void addBarrier(const vk::ImageMemoryBarrier2& barrier);
    /// These make what transfers, or shaders, have written so far visible to an access.
    void addTransferBarrier(vk::PipelineStageFlags2 stages, vk::AccessFlags2 access);
    void addShaderBarrier(vk::PipelineStageFlags2 stages, vk::AccessFlags2 access);

    /// The buffers of these ranges last as long as the queue.
    TransientRange allocateUniforms(vk::DeviceSize size);
    TransientRange allocateStaging(vk::DeviceSize size);

    /// Destroys an object once the commands recorded so far have run.
    void retire(std::shared_ptr<void> object);

    /// Ends a piece of work, and submits the batch if it has grown large.
    void endWork(size_t commandCount);
    /// Submits the batch and waits for all.
    void finish();

private:
    struct Batch {
        enum class State : uint8_t { Idle, Recording, Submitted };

        vk::raii::CommandPool pool = nullptr;
        vk::raii::CommandBuffer commands = nullptr;
        vk::raii::Fence done = nullptr;
        State state = State::Idle;
        std::vector<Buffer> uniformChunks;
        vk::DeviceSize uniformBytes = 0;  ///< Used or skipped, over all chunks.
        vk::DeviceSize stagingBytes = 0;
        size_t commandCount = 0;
        std::vector<std::shared_ptr<void>> retired;
    };

    Batch& recording();
    void submit();
    void reclaim(Batch& batch);

    Allocator& allocator_;
    const Gpu& gpu_;
    vk::raii::Queue queue_;
    std::array<Batch, 3> batches_;
    size_t newest_ = 0;
    std::vector<vk::ImageMemoryBarrier2> imageBarriers_;
    vk::MemoryBarrier2 memoryBarrier_;
};

}  // namespace shadekiln::vulkan
