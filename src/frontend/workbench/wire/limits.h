#pragma once

#include <cstddef>

namespace shadekiln::workbench {

/// Of one packet from the page, and of a file that is sent to it.
constexpr size_t kMaxPacketBytes = size_t{512} << 20;

}  // namespace shadekiln::workbench
