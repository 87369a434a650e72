#include "frontend/workbench/debugging/debugging.h"

namespace shadekiln::workbench {

void Debugging::addCalls(Calls& /*calls*/) {}

void Debugging::followFrame(image::Image& /*picture*/) {}

void Debugging::describe(Outbox& /*outbox*/) const {}

}  // namespace shadekiln::workbench
