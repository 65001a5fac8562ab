// The part of MicroPython's API that the worker uses. The build puts the package's own file here.
export function loadMicroPython(options: {
  pystack: number;
  heapsize: number;
  stdout: (line: string) => void;
  stderr: (line: string) => void;
}): Promise<{
  FS: {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    unlink(path: string): void;
    writeFile(path: string, content: Uint8Array): void;
  };
  pyimport(name: "web.runner.main"): {
    follow_link(challenge: string, deal: string): string;
    hold(button: number, isDown: boolean): void;
    problem_with(folder: string): string;
    tap(x: number, y: number): void;
    tick(day: number): string;
  };
  registerJsModule(name: string, module: object): void;
}>;
