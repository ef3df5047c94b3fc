// An adapter: the ports of tribeam's gate_array socket, round a Gate Array that has the real chip's pins.
// It also does the work of the parts that surround that chip on the board.
module user_gate_array (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       tick_en_i,
  input  logic       iorq_ni,
  input  logic       m1_ni,
  input  logic       a15_i,
  input  logic       a14_i,
  input  logic [7:0] data_i,
  input  logic       hsync_i,
  input  logic       vsync_i,
  input  logic       de_i,
  input  logic [7:0] video_data_i,
  output logic       phi_no,
  output logic       ready_o,
  output logic       cclk_o,
  output logic       int_no,
  output logic       sync_no,
  output logic [5:0] rgb_o
);
  logic cpu_bus_n;
  logic red, green, blue, red_oe_n, green_oe_n, blue_oe_n;

  cpc_gate_array u_chip (
    .CLK(clk_i), .CEN_16(tick_en_i), .RESET_N(rst_ni),
    .A15(a15_i), .A14(a14_i), .IORQ_N(iorq_ni), .M1_N(m1_ni), .PHI_N(phi_no), .READY(ready_o), .INT_N(int_no),
    .D(cpu_bus_n ? video_data_i : data_i), .CPU_BUS_N(cpu_bus_n),
    .CCLK(cclk_o), .HSYNC(hsync_i), .VSYNC(vsync_i), .DISPEN(de_i),
    .SYNC_N(sync_no), .RED(red), .RED_OE_N(red_oe_n), .GREEN(green), .GREEN_OE_N(green_oe_n),
    .BLUE(blue), .BLUE_OE_N(blue_oe_n)
  );

  // A gun that is not driven is at half brightness.
  function automatic logic [1:0] level(input logic pin, input logic oe_n);
    level = oe_n ? 2'd1 : pin ? 2'd2 : 2'd0;
  endfunction

  assign rgb_o = {level(red, red_oe_n), level(green, green_oe_n), level(blue, blue_oe_n)};
endmodule
