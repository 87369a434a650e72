#pragma once

#include <functional>

#include "engine/check/premises.h"
#include "engine/check/variant_plan.h"

namespace shadekiln::check {

/// What the job's cache has for these variants of its program, if the premises of that still hold.
/// Or else the result of `compile`, which is kept with the premises that it has noted.
ProgramResult rememberResult(const ProgramJob& job, KeywordSets sets,
                             std::span<const Choice> choices, Premises& premises,
                             const std::function<ProgramResult()>& compile);

}  // namespace shadekiln::check
