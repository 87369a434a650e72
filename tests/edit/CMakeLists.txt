shadekiln_test(edit USES edit)
