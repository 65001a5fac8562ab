// The build puts the package's own file here.
export * from "fflate";
