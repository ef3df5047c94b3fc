// An interrupt every 52 lines, kept in step with VSYNC.
module ga_interrupt #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  input  logic [PixelsPerClock-1:0] hsync_end_i,
  input  logic [PixelsPerClock-1:0] resync_i,       // with the second HSYNC end after VSYNC rises
  input  logic                      acknowledge_i,
  input  logic                      clear_i,        // bit 4 of the mode and ROM register
  output logic                      int_no
);
  logic [5:0] count_d, count_q;
  logic request_d, request_q;

  always_comb begin
    count_d   = count_q;
    request_d = request_q;
    if (hsync_end_i != '0) begin
      for (int lane = 0; lane < PixelsPerClock; lane++) begin
        if (hsync_end_i[lane]) begin
          request_d = request_d || (resync_i[lane] ? count_d >= 6'd31 : count_d == 6'd51);
          count_d   = resync_i[lane] || count_d == 6'd51 ? 6'd0 : count_d + 6'd1;
        end
      end
    end
    // Clearing bit 5 keeps the next interrupt at least 20 lines from a late acknowledge.
    if (acknowledge_i) count_d[5] = 1'b0;
    if (clear_i) count_d = 6'd0;
    if (acknowledge_i || clear_i) request_d = 1'b0;
  end

  assign int_no = !request_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      count_q   <= 6'd0;
      request_q <= 1'b0;
    end else begin
      count_q   <= count_d;
      request_q <= request_d;
    end
  end
endmodule
