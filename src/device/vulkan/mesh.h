#pragma once

#include <array>

#include "device/resources.h"
#include "device/vulkan/queue.h"

namespace shadekiln::vulkan {

/// The indices and vertex streams of a geometry, in one buffer that starts with the indices.
class Mesh {
public:
    struct Stream {
        vk::DeviceSize offset = 0;
        vk::DeviceSize stride = 0;  ///< 0 if all vertices share one element.
        uint8_t components = 4;
    };

    Mesh(Allocator& allocator, Queue& queue, const device::GeometryData& data);

    vk::Buffer buffer() const { return buffer_.handle(); }
    const Stream& stream(ir::Attribute attribute) const {
        return streams_[static_cast<size_t>(attribute)];
    }

    /// Adds the barrier between the upload and the first draw.
    void prepare(Queue& queue);

private:
    void write(const device::GeometryData& data, std::byte* bytes);

    Buffer buffer_;
    std::array<Stream, ir::kAttributeCount> streams_;
    bool needsBarrier_ = false;
};

}  // namespace shadekiln::vulkan
