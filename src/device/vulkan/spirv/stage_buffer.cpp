#include "device/vulkan/spirv/stage_buffer.h"

#include "device/vulkan/spirv.h"

namespace shadekiln::vulkan::spirv {

void StageBuffer::declare() {
    const Id words = module_.type(spv::OpTypeRuntimeArray, {module_.typeOf(ir::Type::Int)});
    module_.decorate(words, spv::DecorationArrayStride, {sizeof(uint32_t)});
    variable_ = module_.addVariable("data", spv::StorageClassStorageBuffer, module_.block(words));
    module_.bind(variable_, kResourceSet, binding_);
}

uint32_t StageBuffer::append(const Words& initial, uint32_t length) {
    if (variable_ == 0) declare();
    const auto first = static_cast<uint32_t>(contents_.size());
    contents_.insert(contents_.end(), initial.begin(), initial.end());
    contents_.resize(first + length);
    return first;
}

Id StageBuffer::pointerTo(Id index) {
    return module_.access(spv::StorageClassStorageBuffer, ir::Type::Int,
                          {variable_, module_.integer(0), index});
}

Words StageBuffer::finish(bool isWritten) {
    if (variable_ != 0)
        module_.decorate(variable_,
                         isWritten ? spv::DecorationCoherent : spv::DecorationNonWritable);
    return std::move(contents_);
}

}  // namespace shadekiln::vulkan::spirv
