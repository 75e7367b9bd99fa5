import com.sun.jdi.Bootstrap;
import com.sun.jdi.Method;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.MethodEntryEvent;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.MethodEntryRequest;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/**
 * Runs a compiled program under the JDK's debugger, and prints the class and the name of each
 * method that it enters. The arguments are the class path and the main class. It gets our input.
 */
final class CallCounter {
    private CallCounter() { }

    /** Not a bridge, nor a method of the class that Java makes for a lambda. */
    private static boolean isWritten(Method method) {
        return !method.isBridge() && !method.declaringType().name().contains("$$Lambda");
    }

    public static void main(String[] words) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("options").setValue("-cp " + words[0]);
        arguments.get("main").setValue(words[1]);
        VirtualMachine machine = connector.launch(arguments);
        try (OutputStream input = machine.process().getOutputStream()) {
            System.in.transferTo(input);
        }
        MethodEntryRequest request = machine.eventRequestManager().createMethodEntryRequest();
        List.of("java.*", "jdk.*", "sun.*").forEach(request::addClassExclusionFilter);
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
        while (true) {
            for (Event event : machine.eventQueue().remove()) {
                if (event instanceof VMDisconnectEvent) {
                    return;
                }
                if (event instanceof MethodEntryEvent entry && isWritten(entry.method())) {
                    Method method = entry.method();
                    System.out.println(method.declaringType().name() + " " + method.name());
                }
            }
            machine.resume();
        }
    }
}
