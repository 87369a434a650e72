#include "device/cpu/llvm/compiler.h"

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/CodeGen/Passes.h>
#include <llvm/CodeGen/TargetPassConfig.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Host.h>

namespace shadekiln::cpu {
namespace {

/// Half of a worker thread's stack.
constexpr size_t kMaxStackBytes = size_t{2} << 20;

/// Code is made for an instruction set and not for this exact processor, so machines can share a
/// cache.
const char* processorName(InstructionSet instructionSet) {
    switch (instructionSet) {
        case InstructionSet::Avx512: return "x86-64-v4";
        case InstructionSet::Avx2: return "x86-64-v3";
        default: return "generic";
    }
}

Widths widthsFor(InstructionSet instructionSet, Tier tier) {
    if (tier == Tier::Quick || instructionSet == InstructionSet::Portable) return {};
    return {kLanes, (instructionSet == InstructionSet::Avx512 ? 4U : 2U) * kLanes};
}

/// Setting up a TargetMachine takes as long as compiling a short stage, so each thread keeps those
/// that it has made.
Result<llvm::TargetMachine*> machineFor(InstructionSet instructionSet, Tier tier) {
    thread_local std::map<std::pair<InstructionSet, Tier>, std::unique_ptr<llvm::TargetMachine>>
        machines;
    std::unique_ptr<llvm::TargetMachine>& machine = machines[{instructionSet, tier}];
    if (machine) return machine.get();

    registerNativeTarget();
    const std::string triple = llvm::sys::getProcessTriple();
    std::string problem;
    const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, problem);
    if (!target)
        return makeError("jit", "shaders cannot be compiled for this processor: " + problem);

    llvm::TargetOptions options;
    options.AllowFPOpFusion = llvm::FPOpFusion::Strict;
    const auto level =
        tier == Tier::Quick ? llvm::CodeGenOptLevel::None : llvm::CodeGenOptLevel::Less;
    machine.reset(target->createTargetMachine(triple, processorName(instructionSet), "", options,
                                              llvm::Reloc::PIC_, llvm::CodeModel::Small, level));
    return machine.get();
}

/// Takes the warnings about stack frames, and leaves all else to LLVM.
class StackWatcher : public llvm::DiagnosticHandler {
public:
    explicit StackWatcher(bool& overflows) : overflows_(overflows) {}

    bool handleDiagnostics(const llvm::DiagnosticInfo& diagnostic) override {
        const bool isOfStack = diagnostic.getKind() == llvm::DK_StackSize;
        overflows_ |= isOfStack;
        return isOfStack;
    }

private:
    bool& overflows_;
};

/// As TargetMachine::addPassesToEmitFile, but constants are not hoisted out of loops. There are too
/// few registers for that, and each of a slice's registers would then load them again for itself.
void addBackEnd(llvm::legacy::PassManager& passes, llvm::LLVMTargetMachine& machine,
                llvm::raw_pwrite_stream& stream) {
    // The manager owns its passes.
    llvm::TargetPassConfig* config = machine.createPassConfig(passes);
    auto* moduleInfo = new llvm::MachineModuleInfoWrapperPass(&machine);
    passes.add(config);
    passes.add(moduleInfo);
    config->setDisableVerify(true);
    config->disablePass(&llvm::EarlyMachineLICMID);
    config->addISelPasses();
    config->addMachinePasses();
    config->setInitialized();
    machine.addAsmPrinter(passes, stream, nullptr, llvm::CodeGenFileType::ObjectFile,
                          moduleInfo->getMMI().getContext());
    passes.add(llvm::createFreeMachineFunctionPass());
}

/// The IR arrives optimised, so only the back end runs. Gives nothing if a function needs too much
/// of the stack.
std::optional<ObjectCode> emitObject(llvm::Module& module, llvm::TargetMachine& machine) {
    for (llvm::Function& function : module) {
        if (!function.isDeclaration())
            function.addFnAttr("warn-stack-size", std::to_string(kMaxStackBytes));
    }
    bool overflows = false;
    module.getContext().setDiagnosticHandler(std::make_unique<StackWatcher>(overflows));

    llvm::SmallVector<char, 0> bytes;
    llvm::raw_svector_ostream stream(bytes);
    llvm::legacy::PassManager passes;
    addBackEnd(passes, static_cast<llvm::LLVMTargetMachine&>(machine), stream);
    passes.run(module);
    if (overflows) return std::nullopt;
    return ObjectCode(bytes.begin(), bytes.end());
}

}  // namespace

void generateCode(llvm::Module& module, const ScheduledStage& stage, Widths widths) {
    LlvmAssembler prologue(module, kPrologueSymbol, widths);
    emitPrologue(stage, prologue);
    // The prologue runs once for a draw, so optimising it would cost more than it saves.
    llvm::Function& unoptimized = prologue.finish();
    unoptimized.addFnAttr(llvm::Attribute::OptimizeNone);
    unoptimized.addFnAttr(llvm::Attribute::NoInline);

    LlvmAssembler body(module, kBodySymbol, widths);
    emitBody(stage, body);
    body.finish();
}

void registerNativeTarget() {
    static std::once_flag once;
    std::call_once(once, [] {
        llvm::InitializeNativeTarget();
        llvm::InitializeNativeTargetAsmPrinter();
    });
}

Result<ObjectCode> compileStage(const ir::Program& program, const ir::Function& function,
                                const Schedule& schedule, InstructionSet instructionSet,
                                Tier tier) {
    const auto made = machineFor(instructionSet, tier);
    if (!made) return made.error();
    llvm::TargetMachine& machine = **made;

    llvm::LLVMContext context;
    context.setDiscardValueNames(true);
    llvm::Module module("stage", context);
    module.setTargetTriple(machine.getTargetTriple().str());
    module.setDataLayout(machine.createDataLayout());
    generateCode(module, {program, function, schedule}, widthsFor(instructionSet, tier));

    if (std::optional<ObjectCode> object = emitObject(module, machine)) return *std::move(object);
    // Quick code gives every spilled value a place of its own, and optimised code reuses them.
    if (tier == Tier::Quick)
        return compileStage(program, function, schedule, instructionSet, Tier::Optimized);
    return makeError("limit", fmt::format("a stage of a shader needs more than {} MiB of stack",
                                          kMaxStackBytes >> 20));
}

}  // namespace shadekiln::cpu
