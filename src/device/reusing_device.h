#pragma once

#include <memory>

#include "device/device.h"

namespace shadekiln::device {

/// The same device, which leaves out each command whose result its target holds already or nothing
/// reads. It is for frames that follow one another: a shadow map, a probe or a cubemap is drawn
/// again only if a draw of it differs in a program, a mesh, a state, a uniform or a texture's
/// contents. The pictures are those of the device alone, and no further target is kept.
std::unique_ptr<Device> makeReusingDevice(std::unique_ptr<Device> device);

}  // namespace shadekiln::device
