shadekiln_test(fuzz LINKS fuzz_targets)
