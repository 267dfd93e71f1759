# CPack runs this on the files of a package, before it packs them. Debian's policy asks for a
# changelog, and for that and the manual pages to be compressed.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE now)
file(WRITE ${share}/doc/quadrille/changelog
    "quadrille (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Version ${CPACK_PACKAGE_VERSION}.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${now}")
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${share}/doc/quadrille/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr COMMAND_ERROR_IS_FATAL ANY)
